import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { idInPath } from '#contract/schemas/basics.ts';
import { review, reviewSummary } from '#contract/schemas/review.ts';
import { targeting } from '#contract/schemas/section.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { sendJson } from '#server/kernel/gate/streamed-json.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting, resolveTargets } from '#server/kernel/sections/listing.ts';
import { channelsSection } from '../channels/section.ts';
import { draftReviewJson, summariseDrafts } from './reviewing.ts';

export const reviewRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/channels/:id/changes',
    summary:
      'What a publish would change, who changed it, and which screens get it. It answers 409 where a publish would',
    access: 'view_channels',
    params: idInPath,
    reply: review,
    async handle(context, { params, reply }) {
      await demandExisting(context, channelsSection, [params.id]);
      return sendJson(reply, context.actor.account.id, draftReviewJson(context, params.id));
    },
  }),

  route({
    method: 'POST',
    path: '/channels/changes',
    summary: 'In short, what a publish would change in each of several channels. It changes nothing',
    access: ['publish_channels', 'edit_channels'],
    body: targeting,
    reply: z.object({ resources: z.array(reviewSummary) }),
    async handle(context, { body }) {
      const [ids, { max }] = [await resolveTargets(context, channelsSection, body), LIMITS.pageSize];
      if (ids.length > max) throw new Refusal(409, 'limit_reached', { text: 'errors.review_limit', values: { max } });
      return { resources: await summariseDrafts(context, ids) };
    },
  }),
];
