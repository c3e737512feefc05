import { createHash } from 'node:crypto';
import { chargeRecords } from '#server/kernel/files/record-quota.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Item } from '#server/modules/integrations/index.ts';
import type { Question } from '../schema.ts';

// Every saved wording of a form's questions is kept, so that an answer is read by the one that its visitor saw.

export function editionOf(questions: Question[]): string {
  return createHash('sha256').update(JSON.stringify(questions)).digest('hex').slice(0, 32);
}

/** Under the account's lock. */
export async function keepEdition(platform: Platform, form: Item<object>, questions: Question[]): Promise<void> {
  const json = JSON.stringify(questions);
  const fresh = await platform.db
    .insertInto('form_editions')
    .values({
      account_id: form.account_id,
      form_id: form.id,
      digest: editionOf(questions),
      questions: json,
    })
    .onConflict((conflict) => conflict.columns(['form_id', 'digest']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (fresh) await chargeRecords(platform, form.account_id, Buffer.byteLength(json));
}

/** The questions of those that the form has had, by edition, the newest first. */
export async function findEditions(
  { db }: Platform,
  form: number,
  digests: string[],
): Promise<Map<string, Question[]>> {
  if (digests.length === 0) return new Map();
  const rows = await db
    .selectFrom('form_editions')
    .select(['digest', 'questions'])
    .where('form_id', '=', form)
    .where('digest', 'in', [...new Set(digests)])
    .orderBy('id', 'desc')
    .execute();
  return new Map(rows.map(({ digest, questions }) => [digest, JSON.parse(questions)]));
}
