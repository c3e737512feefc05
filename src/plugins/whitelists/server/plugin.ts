import { framingVerdict, pageQuestion } from '#contract/schemas/media.ts';
import { route } from '#server/kernel/gate/route.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import type { Plugin } from '#server/modules/integrations/index.ts';
import { fetchFraming } from '#server/modules/library/index.ts';
import { type Document, listItems } from './items.ts';
import { wrapperRoute } from './wrapper.ts';

export const whitelists: Plugin<Document> = {
  ...listItems,
  pages: [wrapperRoute],
  routes: [
    route({
      method: 'POST',
      path: '/whitelists/check',
      summary: 'Whether a page lets screens frame it. It changes nothing',
      access: ['edit_whitelists', 'add_whitelists'],
      body: pageQuestion,
      reply: framingVerdict,
      async handle(context, { body }) {
        await consumeRateLimit(context, 'fetchesPerAccount', context.actor.account.id);
        return fetchFraming(context, context.actor.account, body.url);
      },
    }),
  ],
};
