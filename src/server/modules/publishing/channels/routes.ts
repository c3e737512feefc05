import { z } from 'zod';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { channel, span, timelineQuery } from '#contract/schemas/channel.ts';
import { reviewedQuery } from '#contract/schemas/review.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { runOperation } from '#server/kernel/sections/operations.ts';
import { channelsSection } from './section.ts';
import { sendTimeline } from './timeline.ts';

export const channelRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/channels/:id/publish',
    summary:
      "Give the channel's screens its saved rules, with every layout, playlist and media item as it is now. If one is still converting, they get it when that is ready",
    access: 'publish_channels',
    params: idInPath,
    query: reviewedQuery,
    reply: success.extend({ resource: channel }),
    async handle(context, { params, query: { reviewed } }) {
      const request =
        reviewed === undefined
          ? { operation: 'publish' }
          : { operation: 'publishReviewed', data: { tokens: [reviewed] } };
      await runOperation(context, channelsSection, { ...request, resources: [params.id] });
      return { ...DONE, resource: await loadItem(context, channelsSection, params.id) };
    },
  }),

  route({
    method: 'GET',
    path: '/channels/:id/timeline',
    summary: 'What the saved channel plays when, on a device in a time zone, with no gap',
    access: 'view_channels',
    params: idInPath,
    query: timelineQuery,
    reply: z.object({ resources: z.array(span) }),
    async handle(context, { params, query, reply }) {
      const [from, to] = [Date.parse(query.from), Date.parse(query.to)];
      if (to <= from) throw invalid('to', 'validation.ends_before_start');
      if (to - from > LIMITS.timelineDays * DAY)
        throw invalid('to', 'validation.range_too_long', { max: LIMITS.timelineDays });
      const rules = await loadItem(context, channelsSection, params.id);
      return sendTimeline(context, reply, rules, { timezone: query.timezone, from, to });
    },
  }),
];
