import { type Selectable, sql } from 'kysely';
import { FORM_LIMITS } from '#contract/limits.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { chargeRecords, demandRecordRoom, LARGE_COLUMNS } from '#server/kernel/files/record-quota.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import type { Item } from '#server/modules/integrations/index.ts';
import type { Answer, AnswerPage, SentAnswer } from '../schema.ts';
import { findEditions } from './editions.ts';

declare module '#server/kernel/events/event.ts' {
  interface Events {
    'forms.answered': { answer: number };
    'forms.answerCorrected': { answer: number };
  }
}

/**
 * In times the account's allowance for content. Phones stop early, so that strangers cannot keep the account from saving.
 * A screen's later calls wait behind an answer that is refused, so screens stop late.
 */
const ROOM = { phones: 0.5, screens: 3 };

const ANSWER_BYTES = bytesIn(...LARGE_COLUMNS.form_answers);

function bytesOf({ given, uid, edition }: SentAnswer, device_name: string | null): number {
  return Buffer.byteLength(JSON.stringify(given) + uid + edition + (device_name ?? ''));
}

/** Runs `write`, which says whether it has added so many bytes, if the account has room for them. */
async function withRoom(
  platform: Platform,
  account: number,
  { growth, times }: { growth: number; times: number },
  write: (platform: Platform) => Promise<boolean>,
): Promise<void> {
  if (growth > 0) await demandRecordRoom(platform, account, growth, times);
  await transact(platform, async (inner) => {
    await lockAccount(inner, account);
    if (await write(inner)) await chargeRecords(inner, account, growth, times);
  });
}

/** One that has been checked. Sent again, it changes nothing. */
export function storeAnswer(
  platform: Platform,
  { id: form_id, account_id }: Item<object>,
  answer: SentAnswer,
  device_name: string | null,
): Promise<void> {
  const { uid, edition, answered_at, given } = answer;
  const room = { growth: bytesOf(answer, device_name), times: device_name === null ? ROOM.phones : ROOM.screens };
  return withRoom(platform, account_id, room, async (inner) => {
    const fresh = await inner.db
      .insertInto('form_answers')
      .values({
        ...{ account_id, form_id, uid, edition, device_name },
        // A screen's clock may be ahead.
        answered_at: Math.min(answered_at, inner.now()),
        given: JSON.stringify(given),
      })
      .onConflict((conflict) => conflict.columns(['form_id', 'uid']).doNothing())
      .returning('id')
      .executeTakeFirst();
    if (fresh) await emit(inner, 'forms.answered', { account: account_id, ids: [form_id], answer: fresh.id });
    return fresh !== undefined;
  });
}

function correctAnswer(
  platform: Platform,
  { id, account_id }: Item<object>,
  { edition, answered_at, given }: SentAnswer,
  { answer, growth }: { answer: number; growth: number },
): Promise<void> {
  return withRoom(platform, account_id, { growth, times: ROOM.phones }, async (inner) => {
    const corrected = await inner.db
      .updateTable('form_answers')
      .set({ edition, answered_at, given: JSON.stringify(given) })
      .where('id', '=', answer)
      .returning('id')
      .executeTakeFirst();
    if (corrected) await emit(inner, 'forms.answerCorrected', { account: account_id, ids: [id], answer });
    return corrected !== undefined;
  });
}

/** What a phone sends again takes the place of its earlier answer. */
export async function storePhoneAnswer(
  platform: Platform,
  form: Item<object>,
  answer: SentAnswer,
): Promise<'new' | 'corrected'> {
  const own = platform.db.selectFrom('form_answers').where('form_id', '=', form.id);
  const earlier = await own
    .select(['id', ANSWER_BYTES.as('bytes')])
    .where('uid', '=', answer.uid)
    .where('device_name', 'is', null)
    .executeTakeFirst();
  const growth = bytesOf(answer, null) - (earlier?.bytes ?? 0);
  if (growth > 0) {
    const { count, bytes } = await own
      .select([
        sql<number>`count(*)`.as('count'),
        sql<number>`cast(coalesce(sum(${ANSWER_BYTES}), 0) as bigint)`.as('bytes'),
      ])
      .executeTakeFirstOrThrow();
    if ((!earlier && count >= FORM_LIMITS.answers) || bytes + growth > FORM_LIMITS.answerBytes)
      throw new Refusal(409, 'limit_reached');
  }
  if (earlier) await correctAnswer(platform, form, answer, { answer: earlier.id, growth });
  else await storeAnswer(platform, form, answer, null);
  return earlier ? 'corrected' : 'new';
}

/** In the order of the forms. */
export async function countAnswers({ db }: Platform, forms: number[]): Promise<number[]> {
  if (forms.length === 0) return [];
  const rows = await db
    .selectFrom('form_answers')
    .select(['form_id', sql<number>`count(*)`.as('count')])
    .where('form_id', 'in', forms)
    .groupBy('form_id')
    .execute();
  return forms.map((id) => rows.find(({ form_id }) => form_id === id)?.count ?? 0);
}

export async function answersOf(
  platform: Platform,
  form: number,
  rows: Selectable<Tables['form_answers']>[],
): Promise<Answer[]> {
  const digests = rows.map(({ edition }) => edition);
  const editions = await findEditions(platform, form, digests);
  return rows.map(({ id, answered_at, device_name, edition, given }) => {
    const all: string[][] = JSON.parse(given);
    const entries = (editions.get(edition) ?? []).map(({ label, type }, at) => ({ label, type, given: all[at] ?? [] }));
    return { id, answered_at: isoInstant(answered_at), device_name, entries };
  });
}

export async function pageOfAnswers(platform: Platform, form: number, offset: number): Promise<AnswerPage> {
  const rows = await platform.db
    .selectFrom('form_answers')
    .selectAll()
    .where('form_id', '=', form)
    .orderBy('answered_at', 'desc')
    .orderBy('id', 'desc')
    .limit(FORM_LIMITS.answersPerPage)
    .offset(offset)
    .execute();
  const [total = 0] = await countAnswers(platform, [form]);
  const latest = platform.db.selectFrom('form_answers').select('id').where('form_id', '=', form).orderBy('id', 'desc');
  const last_id = (await latest.limit(1).executeTakeFirst())?.id ?? null;
  return { resources: await answersOf(platform, form, rows), total, last_id };
}
