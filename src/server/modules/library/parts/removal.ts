import { setImmediate } from 'node:timers/promises';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { HOUR, MINUTE } from '#contract/constants.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { batchesBySize, pause } from '#server/kernel/platform/pacing.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';

/** The tables whose `part_id` keeps a part, and with it all that it uses and their files. */
export const HOLDERS = ['approvals', 'overlays', 'publications', 'pending_publications', 'revisions'] as const;

/** What one change may remove, in bytes. It leaves the rest to the sweep. */
const REMOVED_AT_ONCE = 4 * 1024 * 1024;
/** A link costs far more to remove than its few bytes in `uses` say. */
const LINK_WEIGHT = 20;

function isUnused({ and, not, exists, selectFrom }: ExpressionBuilder<Tables, 'parts'>): Expression<SqlBool> {
  return and([
    not(exists(selectFrom('part_uses').select('used_id').whereRef('used_id', '=', 'parts.id'))),
    ...HOLDERS.map((table) => not(exists(selectFrom(table).select('part_id').whereRef('part_id', '=', 'parts.id')))),
  ]);
}

/** Removes those of some parts that nothing uses any more, and what only they used. Gives those that it did not get to. */
export async function removeUnusedParts({ db }: Platform, ids: number[]): Promise<number[]> {
  let [waiting, allowance] = [new Set(ids), REMOVED_AT_ONCE];
  while (waiting.size > 0) {
    const unused: { id: number; size: number }[] = [];
    for await (const batch of batches([...waiting])) {
      const sizes = db.selectFrom('parts').select(['id', bytesIn('content').as('own'), bytesIn('uses').as('links')]);
      for (const { id, own, links } of await sizes.where('id', 'in', batch).where(isUnused).execute())
        unused.push({ id, size: own + links * LINK_WEIGHT });
    }
    waiting = new Set(unused.map(({ id }) => id));
    for await (const batch of batchesBySize(unused)) {
      if (allowance <= 0) return [...waiting];
      const gone = batch.map(({ id }) => id);
      for (const { id, uses } of await db
        .deleteFrom('parts')
        .where('id', 'in', gone)
        .returning(['id', 'uses'])
        .execute()) {
        waiting.delete(id);
        for (const used of JSON.parse(uses)) waiting.add(used);
      }
      for (const { size } of batch) allowance -= size;
    }
  }
  return [];
}

/** Gives a part that keeps those that are linked to it, until it is ended or for an hour. */
export async function beginPreparation({ db, actor, now }: Context): Promise<number> {
  const blank = { item_id: 0, hash: '', uses: '[]', content: '' };
  const row = { account_id: actor.account.id, kind: 'preparation', stored_at: now(), ...blank } as const;
  return (await db.insertInto('parts').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

/** Gives the parts that it kept. */
export async function endPreparation({ db }: Platform, id: number): Promise<number[]> {
  const kept: number[] = [];
  const links = db.selectFrom('part_uses').select('used_id').where('part_id', '=', id).limit(1000);
  const removal = db
    .deleteFrom('part_uses')
    .where('part_id', '=', id)
    .where('used_id', 'in', links)
    .returning('used_id');
  for (let rows = await removal.execute(); rows.length > 0; rows = await removal.execute()) {
    for (const { used_id } of rows) kept.push(used_id);
    await pause();
  }
  await db.deleteFrom('parts').where('id', '=', id).execute();
  return kept;
}

async function sweepAccount(platform: Platform, account: number, parts: { id: number; kind: string }[]): Promise<void> {
  const locked = (work: (inner: Platform) => Promise<number[]>): Promise<number[]> =>
    transact(platform, (inner) => lockAccount(inner, account).then(() => work(inner)));
  let ids = parts.map(({ id }) => id);
  for (const { id, kind } of parts)
    if (kind === 'preparation') ids = ids.concat(await locked((inner) => endPreparation(inner, id)));
  while (ids.length > 0) ids = await locked((inner) => removeUnusedParts(inner, ids));
}

export const sweepParts: Job = {
  name: 'remove unused parts of publications',
  every: 10 * MINUTE,
  irreversible: true,
  async run(platform) {
    const { db, now } = platform;
    for (let after = 0; ; ) {
      const page = db.selectFrom('parts').select('id').where('id', '>', after).orderBy('id').limit(5000);
      const last = await db
        .selectFrom(page.as('page'))
        .select((eb) => eb.fn.max<number | null>('id').as('id'))
        .executeTakeFirst();
      if (!last?.id) return;
      const unused = await db
        .selectFrom('parts')
        .select(['id', 'account_id', 'kind'])
        .where((eb) => eb.between('id', after + 1, last.id as number))
        .where((eb) => eb('kind', '!=', 'preparation').or('stored_at', '<=', now() - HOUR))
        .where(isUnused)
        .execute();
      for (const [account, parts] of groupedBy(unused, ({ account_id }) => account_id))
        await sweepAccount(platform, account, parts);
      after = last.id;
      await setImmediate();
    }
  },
};
