import { type SelectQueryBuilder, sql } from 'kysely';
import type { LicenseTerms } from '#contract/schemas/license.ts';
import type { Account } from '../accounts/accounts.ts';
import { isRoot } from '../accounts/tree.ts';
import { audit } from '../audit/audit.ts';
import { everywhere } from '../customers/customers.ts';
import { tellScreens } from '../devices/changes.ts';
import type { Context } from '../gate/actor.ts';
import { batches } from '../platform/batches.ts';
import { lockAccount } from '../platform/database/locking.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { assignFreeLicenses, issueLicenses, LICENSE_TYPE, releaseLicenses, validAt } from './licenses.ts';

/** A trial stays with the account that opened it, or anyone could farm licences by opening trials. */
function stockOf(platform: Platform, accountId: number): SelectQueryBuilder<Tables, 'licenses', object> {
  return everywhere(platform)
    .db.selectFrom('licenses')
    .where('account_id', '=', accountId)
    .where('device_id', 'is', null)
    .where('type', '=', LICENSE_TYPE.standard)
    .where(validAt(platform.now()));
}

export async function countStock(platform: Platform, accountId: number): Promise<number> {
  return (await stockOf(platform, accountId).select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
}

/** Both accounts must be locked. */
async function moveStock(platform: Platform, from: number, to: number, count: number): Promise<void> {
  const free = await stockOf(platform, from).select('id').orderBy('id').limit(count).execute();
  if (free.length < count) throw new Refusal(409, 'too_few_licenses', { values: { free: free.length } });
  for await (const batch of batches(free.map(({ id }) => id))) {
    await platform.db.deleteFrom('taggings').where('section', '=', 'licenses').where('item_id', 'in', batch).execute();
    await platform.db.updateTable('licenses').set({ account_id: to, notices: 0 }).where('id', 'in', batch).execute();
  }
}

/** Puts free licences to work on the devices that have none, or one that has ended. */
async function licenseWaitingDevices(platform: Platform, account: Account): Promise<void> {
  const { db, now } = platform;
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
  for await (const ids of batches(waiting.map(({ id }) => id))) {
    await releaseLicenses(platform, ids);
    await assignFreeLicenses(platform, account, ids);
    tellScreens(platform, ids);
  }
}

function announce({ bus, actor }: Context, customer: Account): void {
  for (const account of [actor.account.id, customer.id])
    for (const section of ['licenses', 'devices'] as const) bus.publish('changed', { account, section });
}

/** In a transaction for which the acting account takes turns. */
export async function giveLicenses(
  context: Context,
  customer: Account,
  { count, ...terms }: LicenseTerms & { count: number },
): Promise<void> {
  const platform = everywhere(context);
  const issues = isRoot(context.actor.account);
  if (!issues && Object.keys(terms).length > 0) throw new Refusal(403, 'owner_only');
  await lockAccount(platform, customer.id);

  if (issues) {
    const type = terms.type === LICENSE_TYPE.trial ? 'trial' : 'standard';
    await issueLicenses(platform, customer.id, {
      count,
      type,
      additional: terms.additional ?? [],
      validUntil: terms.valid_until ? Date.parse(terms.valid_until) : null,
    });
  } else await moveStock(platform, context.actor.account.id, customer.id, count);

  await licenseWaitingDevices(platform, customer);
  await audit(context, issues ? 'issue' : 'give', 'licenses', customer.company_name, { count, also: customer.id });
  announce(context, customer);
}

export async function takeLicensesBack(
  context: Context,
  customer: Account,
  { count }: { count: number },
): Promise<void> {
  const platform = everywhere(context);
  await lockAccount(platform, customer.id);
  await moveStock(platform, customer.id, context.actor.account.id, count);
  await audit(context, 'take', 'licenses', customer.company_name, { count, also: customer.id });
  announce(context, customer);
}
