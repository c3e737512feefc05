import { z } from 'zod';
import { brandingOf, inheritedBrand } from '#server/kernel/accounts/brands.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { type Call, type Route, route } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { findPublicItem, type Item, newPageToken, publicParams } from '#server/modules/integrations/index.ts';
import { faultOf, isBlank, tidied } from '../answering.ts';
import { uid } from '../schema.ts';
import { storePhoneAnswer } from './answers.ts';
import { editionOf, findEditions } from './editions.ts';
import { type Document, formItems, PHONE_PAGES } from './items.ts';
import { type Filling, type Look, sendForm, sendNotice } from './phone-page.ts';

const path = `${PHONE_PAGES}/:id/:token`;

/** Finds the form for `answer`. A visitor gets a refusal as a page. */
async function withForm(
  platform: Platform,
  call: Call<unknown, unknown, z.infer<typeof publicParams>>,
  answer: (form: Item<Document>, look: Look) => Promise<unknown>,
): Promise<unknown> {
  const { caller, reply } = call;
  const look: Look = { reply, language: caller.language, t: textsIn(caller.language), brand: null, title: '' };
  try {
    await consumeRateLimit(platform, 'formPagesPerClient', caller.ip);
    const { item, account } = await findPublicItem(platform, formItems, call);
    if (account.suspended || item.document.questions.length === 0) throw notFound();
    const brand = brandingOf(await inheritedBrand(platform, account));
    return await answer(item, Object.assign(look, { brand, title: item.document.title || account.company_name }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply.status(error.status);
    if (error.code === 'limit_reached' || error.code === 'storage_quota')
      return sendNotice(look, look.t('forms.phone.full'));
    if (error.status !== 429) return sendNotice(look, look.t('forms.phone.closed'));
    reply.header('retry-after', error.details.retryAfterSeconds);
    return sendNotice(look, look.t('errors.too_many_requests', error.details.values));
  }
}

async function fillingOf(platform: Platform, form: number, posted: URLSearchParams): Promise<Required<Filling>> {
  const edition = /^\w+$/.exec(posted.get('edition') ?? '')?.[0] ?? '';
  const questions = (await findEditions(platform, form, [edition])).get(edition);
  const own = uid.safeParse(posted.get('uid')).data;
  if (!questions || !own) throw new Refusal(400, 'malformed_request');
  const given = questions.map((question, index) => tidied(question, posted.getAll(`q${index}`)));
  const faults = questions.map((question, index) => faultOf(question, given[index] ?? []));
  return { uid: own, edition, questions, given, faults };
}

export const phoneRoutes: Route[] = [
  route({
    method: 'GET',
    path,
    access: 'open',
    params: publicParams,
    query: z.object({ sent: z.string().optional() }),
    handle: (platform, call) =>
      withForm(platform, call, async ({ document: { questions, intro, thanks } }, look) => {
        const { sent } = call.query;
        const correction = sent === 'again' ? `\n\n${look.t('forms.phone.corrected')}` : '';
        if (sent) return sendNotice(look, (thanks || look.t('forms.thanks')) + correction);
        // Back then shows this very page with its `uid`, and opening the address anew gives another.
        call.reply.header('cache-control', 'private, max-age=0');
        return sendForm(look, intro, { uid: newPageToken(), edition: editionOf(questions), questions });
      }),
  }),

  route({
    method: 'POST',
    path,
    access: 'open',
    params: publicParams,
    body: z.string(),
    handle: (platform, call) =>
      withForm(platform, call, async (form, look) => {
        const filling = await fillingOf(platform, form.id, new URLSearchParams(call.body));
        if (filling.faults.some(Boolean) || isBlank(filling.given)) {
          call.reply.status(400);
          return sendForm(look, form.document.intro, filling);
        }
        await consumeRateLimit(platform, 'formAnswersPerClient', `${form.id}:${call.caller.ip}`);
        await consumeRateLimit(platform, 'phoneAnswersPerForm', form.id);
        const answer = { ...filling, answered_at: platform.now() };
        const stored = await storePhoneAnswer(onBehalfOf(platform, form.account_id), form, answer);
        return call.reply.redirect(stored === 'corrected' ? '?sent=again' : '?sent=1', 303);
      }),
  }),
];
