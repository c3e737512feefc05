import { type SelectQueryBuilder, sql } from 'kysely';
import type { LicenseTerms, LicenseTransfer } from '#contract/schemas/license.ts';
import { type LicenseEnd, readEnd } from '#domain/license-ends.ts';
import { lend } from '#domain/license-lending.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { assignFreeLicenses, replaceEndedLicenses } from './assigning.ts';
import { heldBy, returnEndedTerms, storedTerm, updateByTerm } from './lending.ts';
import { demandFuture, freeLicenses, issueLicenses, LICENSE_TYPE, validAt } from './licenses.ts';

type Licenses = SelectQueryBuilder<Tables, 'licenses', object>;

/** A trial stays with the account that opened it, or anyone could farm licences by opening trials. */
export function stockOf(platform: Platform, accountId: number): Licenses {
  return freeLicenses(unscoped(platform), accountId, platform.now()).where('type', '=', LICENSE_TYPE.standard);
}

export function inLot(licenses: Licenses, lot: LicenseTransfer['lot']): Licenses {
  if (!lot) return licenses;
  const ending = licenses.where('valid_until', 'is not distinct from', readEnd(lot.valid_until).valid_until);
  return lot.additional ? ending.where('additional', '=', JSON.stringify(lot.additional)) : ending;
}

/** Chooses licences from an account's stock, by their ends. With `end`, only those that last until then. */
async function chooseFree(
  platform: Platform,
  from: number,
  { count, lot }: LicenseTransfer,
  first: 'longest' | 'shortest',
  end?: LicenseEnd,
): Promise<number[]> {
  await returnEndedTerms(platform, from);
  await replaceEndedLicenses(platform, from);
  const stock = inLot(stockOf(platform, from), lot)
    .select('id')
    .orderBy('valid_until', (order) => (first === 'longest' ? order.desc().nullsFirst() : order.asc().nullsLast()))
    .orderBy('id')
    .limit(count);
  const free = await stock.execute();
  if (free.length < count) throw new Refusal(409, 'too_few_licenses', { values: { free: free.length } });
  const lasting = end ? await stock.where(validAt((end.valid_until ?? Number.MAX_SAFE_INTEGER) - 1)).execute() : free;
  if (lasting.length < count) throw invalid('valid_until', 'licenses.end_too_late', { free: lasting.length });
  return lasting.map(({ id }) => id);
}

/**
 * Moves free licences to an account. The owner issues licences and holds none, so those that come back to it are
 * retired, unless a reseller has a rest in them and gets them instead.
 */
export async function deposit(platform: Platform, to: Account, ids: number[]): Promise<void> {
  const { db } = platform;
  for await (const batch of batches(ids)) {
    await db.deleteFrom('taggings').where('section', '=', 'licenses').where('item_id', 'in', batch).execute();
    if (isRoot(to)) await db.deleteFrom('licenses').where('id', 'in', batch).where('lenders', 'is', null).execute();
    await updateByTerm(platform, batch, (term) => heldBy((isRoot(to) && term.lenders[0]?.account) || to.id, term));
  }
}

/** With an end, it gives the shortest that last until then, and so keeps the most time. */
async function handDown(
  platform: Platform,
  from: number,
  to: Account,
  transfer: LicenseTransfer,
  until: LicenseTerms['valid_until'],
): Promise<void> {
  const end = until === undefined ? undefined : demandFuture(platform, until);
  const ids = await chooseFree(platform, from, transfer, end ? 'shortest' : 'longest', end);
  if (end) await updateByTerm(platform, ids, (term) => storedTerm(lend(term, from, end)));
  await deposit(platform, to, ids);
}

/** Puts free licences to work on the devices whose own have ended, and then on those that have none. */
export async function licenseWaitingDevices(platform: Platform, account: Account): Promise<void> {
  const { db, now } = platform;
  await replaceEndedLicenses(platform, account.id);
  const valid = db.selectFrom('licenses').where('account_id', '=', account.id).where(validAt(now()));
  const { free } = await valid
    .where('device_id', 'is', null)
    .select(sql<number>`count(*)`.as('free'))
    .executeTakeFirstOrThrow();
  const waiting = await db
    .selectFrom('devices')
    .select('id')
    .where('account_id', '=', account.id)
    .where('deleted_at', 'is', null)
    .where(
      'id',
      'not in',
      valid.where('device_id', 'is not', null).select('device_id').$castTo<{ device_id: number }>(),
    )
    .orderBy('id')
    .limit(free)
    .execute();
  await assignFreeLicenses(
    platform,
    account,
    waiting.map(({ id }) => id),
  );
}

/** In a transaction that holds the acting account's lock. */
export async function giveLicenses(
  context: Context,
  customer: Account,
  { count, lot, ...terms }: LicenseTerms & LicenseTransfer,
): Promise<void> {
  const platform = unscoped(context);
  const issues = isRoot(context.actor.account);
  if (!issues && (terms.type || terms.additional)) throw new Refusal(403, 'owner_only');
  if (issues && lot) throw invalid('lot', 'licenses.no_stock');
  await lockAccount(platform, customer.id);

  if (issues) {
    const end = demandFuture(platform, terms.valid_until ?? null);
    const type = terms.type === LICENSE_TYPE.trial ? 'trial' : 'standard';
    await issueLicenses(platform, customer.id, {
      count,
      type,
      additional: terms.additional ?? [],
      validUntil: end.valid_until,
      utcOffset: end.utc_offset,
    });
  } else await handDown(platform, context.actor.account.id, customer, { count, lot }, terms.valid_until);

  await licenseWaitingDevices(platform, customer);
  await emit(context, issues ? 'licenses.issued' : 'licenses.given', {
    section: 'childAccounts',
    label: customer.company_name,
    count,
    also: customer.id,
  });
}

export async function takeLicensesBack(
  context: Context,
  customer: Account,
  { count, lot }: LicenseTransfer,
): Promise<void> {
  const platform = unscoped(context);
  await deposit(platform, context.actor.account, await chooseFree(platform, customer.id, { count, lot }, 'shortest'));
  await emit(context, 'licenses.taken', {
    section: 'childAccounts',
    label: customer.company_name,
    count,
    also: customer.id,
  });
}
