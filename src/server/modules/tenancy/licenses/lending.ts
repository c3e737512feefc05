import type { Selectable, Updateable } from 'kysely';
import { joinRests, type LicenseTerm } from '#domain/license-lending.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { makeKeys } from './licenses.ts';

type StoredTerm = Pick<Selectable<Tables['licenses']>, 'valid_until' | 'utc_offset' | 'lenders'>;

export function readTerm({ valid_until, utc_offset, lenders }: StoredTerm): LicenseTerm {
  return { valid_until, utc_offset, lenders: JSON.parse(lenders ?? '[]') };
}

export function storedTerm({ lenders, ...end }: LicenseTerm): StoredTerm {
  return { ...end, lenders: lenders.length > 0 ? JSON.stringify(lenders) : null };
}

/** The columns of a licence that passes to `account`, which gets its own rest of it back. */
export function heldBy(account: number, term: LicenseTerm): StoredTerm & { account_id: number; notices: 0 } {
  return { ...storedTerm(joinRests(term, (lender) => lender === account)), account_id: account, notices: 0 };
}

/** Changes each licence by its term, with one statement for those that are alike. */
export async function updateByTerm(
  { db }: Platform,
  ids: number[],
  change: (term: LicenseTerm) => Updateable<Tables['licenses']>,
): Promise<void> {
  for await (const batch of batches(ids)) {
    const rows = await db
      .selectFrom('licenses')
      .select(['id', 'valid_until', 'utc_offset', 'lenders'])
      .where('id', 'in', batch)
      .execute();
    for (const alike of groupedBy(rows, (row) => [row.valid_until, row.utc_offset, row.lenders].join()).values())
      await db
        .updateTable('licenses')
        .set(change(readTerm(alike[0] as StoredTerm)))
        .where(
          'id',
          'in',
          alike.map(({ id }) => id),
        )
        .execute();
  }
}

/** Matches a `lenders` column that names the account. */
const naming = (account: number): string => `%"account":${account},%`;

/** The holder keeps its ended licence, as it would any other. The rest becomes a licence of the lender's. */
async function returnRests(platform: Platform, holder: number, time: number): Promise<void> {
  const { db } = platform;
  await lockAccount(platform, holder);
  const ended = await db
    .selectFrom('licenses')
    .selectAll()
    .where('account_id', '=', holder)
    .where('lenders', 'is not', null)
    .where('valid_until', '<=', time)
    .execute();
  for (const [lender, licenses] of groupedBy(ended, (license) => readTerm(license).lenders[0]?.account as number)) {
    const ids: number[] = [];
    for await (const batch of batches(licenses)) {
      const old = batch.map(({ id }) => id);
      await db.updateTable('licenses').set({ lenders: null, returned: 1 }).where('id', 'in', old).execute();
      const keys = makeKeys(batch.length);
      const rests = batch.map(({ type, additional, ...term }, index) => ({
        ...{ key: keys[index] as string, type, additional },
        ...heldBy(lender, readTerm(term)),
      }));
      ids.push(...(await db.insertInto('licenses').values(rests).returning('id').execute()).map(({ id }) => id));
    }
    await emit(platform, 'licenses.reverted', { account: lender, ids, holder });
  }
}

/**
 * Gives lenders the rests of terms that have ended. Whatever counts or hands out a reseller's stock calls this first,
 * for that `lender`, so that nothing depends on when a job last ran.
 */
export async function returnEndedTerms(outer: Platform, lender?: number): Promise<void> {
  const platform = unscoped(outer);
  const time = platform.clock.settled();
  const holders = platform.db
    .selectFrom('licenses')
    .select('account_id')
    .where('lenders', 'is not', null)
    .where('valid_until', '<=', time)
    .$if(lender !== undefined, (query) => query.where('lenders', 'like', naming(lender as number)));
  // A rest may itself be a term that has ended.
  for (let found = await holders.execute(); found.length > 0; found = await holders.execute())
    for (const holder of new Set(found.map(({ account_id }) => account_id)))
      await transact(platform, (inner) => returnRests(inner, holder, time));
}

/** What a deleted reseller has lent to customers that were moved away goes where its stock went. */
export const passRestsUp: Subscriber = on('childAccounts.deleted', async (scoped, { ids }) => {
  const platform = unscoped(scoped);
  for (const id of ids) {
    const parent = await accountById(platform, (await accountById(platform, id)).parent_id as number);
    const lent = await platform.db
      .selectFrom('licenses')
      .select(['id', 'account_id'])
      .where('valid_until', 'is not', null)
      .where('lenders', 'is not', null)
      .where('lenders', 'like', naming(id))
      .execute();
    for (const [holder, licenses] of groupedBy(lent, ({ account_id }) => account_id)) {
      await lockAccount(platform, holder);
      await updateByTerm(
        platform,
        licenses.map((license) => license.id),
        (term) => {
          const lenders = term.lenders.flatMap((lender) =>
            lender.account !== id ? lender : isRoot(parent) ? [] : { ...lender, account: parent.id },
          );
          return storedTerm(joinRests({ ...term, lenders }, (lender) => lender === holder));
        },
      );
    }
  }
});
