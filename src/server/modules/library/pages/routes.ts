import { pageCheck, pageQuestion } from '#contract/schemas/media.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { checkPageNow } from './checking.ts';
import { faultsOf } from './faults.ts';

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
      return { page_fault: (await faultsOf(context, [url])).get(url) ?? null };
    },
  }),
];
