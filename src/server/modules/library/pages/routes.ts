import { pageCheck, pageChoice, pageQuestion } from '#contract/schemas/media.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { checkPageNow, setPlayAnyway } from './checking.ts';
import { pageCheckOf } from './faults.ts';

export const pageRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/pages/check',
    summary: 'Whether screens would skip a web page, and why',
    access: ['upload_media', 'edit_media', 'add_layouts', 'edit_layouts'],
    body: pageQuestion,
    reply: pageCheck,
    async handle(context, { body: { url } }) {
      await checkPageNow(context, context.actor.account.id, url);
      return pageCheckOf(context, url);
    },
  }),
  route({
    method: 'PUT',
    path: '/pages/choice',
    summary: 'Whether screens play a page though it refuses this server a frame. It needs no publish',
    access: 'publish_channels',
    body: pageChoice,
    reply: pageCheck,
    async handle(context, { body: { url, play_anyway } }) {
      if (context.actor.group) throw new Refusal(403, 'forbidden');
      await setPlayAnyway(context, { account: context.actor.account.id, url }, play_anyway);
      return pageCheckOf(context, url);
    },
  }),
];
