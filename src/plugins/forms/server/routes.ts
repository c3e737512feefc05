import { z } from 'zod';
import { id, idInPath, success } from '#contract/schemas/basics.ts';
import { SHEET_FORMATS } from '#contract/sheets.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { invalid, notFound } from '#server/kernel/platform/refusal.ts';
import { SHEET_TYPES, sendSheet } from '#server/kernel/sheets/downloads.ts';
import { workOf } from '#server/kernel/sheets/work.ts';
import { findItem, screenRoute } from '#server/modules/integrations/index.ts';
import { faultOf, isBlank, tidied } from '../answering.ts';
import { answerPage, sentAnswer } from '../schema.ts';
import { pageOfAnswers, storeAnswer } from './answers.ts';
import { findEditions } from './editions.ts';
import { exportAnswers } from './exporting.ts';
import { formItems } from './items.ts';

/** One `answer`, or else all of them `up_to` an id. */
function deleteAnswers(
  context: Context,
  form: number,
  { answer, up_to }: { answer?: number; up_to?: number },
): Promise<typeof DONE> {
  return withAccountLock(context, async (inner) => {
    const { name } = await findItem(inner, formItems, form);
    const own = inner.db.deleteFrom('form_answers').where('form_id', '=', form);
    const all = up_to ? own.where('id', '<=', up_to) : own;
    const { numDeletedRows } = await (answer ? all.where('id', '=', answer) : all).executeTakeFirst();
    if (answer && numDeletedRows === 0n) throw notFound();
    await emit(inner, 'forms.changed', { ids: [form], label: name, fields: ['answers'] });
    return DONE;
  });
}

export const answerRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/forms/:id/answers',
    summary: "A page of a form's answers, the newest first",
    access: 'view_forms',
    params: idInPath,
    query: z.object({ offset: z.coerce.number().pipe(z.int32().min(0)).default(0) }),
    reply: answerPage,
    handle: async (context, { params, query }) =>
      pageOfAnswers(context, (await findItem(context, formItems, params.id)).id, query.offset),
  }),

  route({
    method: 'GET',
    path: '/forms/:id/export',
    summary: "All of a form's answers, as a spreadsheet",
    produces: SHEET_TYPES,
    access: 'view_forms',
    params: idInPath,
    query: z.object({ format: z.enum(SHEET_FORMATS).default('xlsx') }),
    async handle(context, call) {
      const form = await findItem(context, formItems, call.params.id);
      const work = workOf(context, { ...call, query: {} });
      return sendSheet(context, call.reply, await exportAnswers(context, form, call.query.format, work));
    },
  }),

  route({
    method: 'DELETE',
    path: '/forms/:id/answers',
    summary: "Delete all of a form's answers for good",
    access: 'delete_forms',
    params: idInPath,
    query: z.object({
      up_to: z.coerce.number().pipe(id).optional().describe("A page's `last_id`. Later answers stay."),
    }),
    reply: success,
    handle: (context, { params, query }) => deleteAnswers(context, params.id, query),
  }),

  route({
    method: 'DELETE',
    path: '/forms/:id/answers/:answer',
    summary: 'Delete one answer for good',
    access: 'delete_forms',
    params: idInPath.extend({ answer: z.coerce.number().pipe(id) }),
    reply: success,
    handle: (context, { params }) => deleteAnswers(context, params.id, params),
  }),
];

export const screenAnswerRoute: Route = screenRoute({
  plugin: 'forms',
  action: 'answer',
  summary: 'a filled-in form, by the edition that was shown',
  late: true,
  body: sentAnswer,
  reply: success,
  async handle(platform, { screen, id, body }) {
    const form = await findItem(platform, formItems, id, { trashed: true });
    const questions = (await findEditions(platform, id, [body.edition])).get(body.edition);
    if (!questions) throw notFound();
    const given = questions.map((question, index) => {
      const one = tidied(question, body.given[index]);
      const fault = faultOf(question, one);
      if (fault) throw invalid(`given.${index}`, `forms.faults.${fault}`);
      return one;
    });
    if (isBlank(given)) throw invalid('given', 'forms.faults.blank');
    await storeAnswer(platform, form, { ...body, given }, screen.name);
    return DONE;
  },
});
