import { randomBytes } from 'node:crypto';
import type { Payload } from '#contract/schemas/public-event.ts';
import { isBillingEvent, isCustomerEvent, type PublicEventType } from '#contract/webhooks.ts';
import { type Account, accountById } from '#server/kernel/accounts/accounts.ts';
import { lineage } from '#server/kernel/accounts/tree.ts';
import { givenRows } from '#server/kernel/database/given-rows.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** An account that hears of what happens in itself, or in one below it. */
export interface Audience {
  id: number;
  access: boolean;
  /** Itself, or the reseller that gives it and its users their external ids. */
  close: boolean;
  /** Of the account in which it happened, as far as this one may know it. */
  external_id: string | null;
}

export function audiencesOf(account: Account): Audience[] {
  const line = lineage(account);
  return line.map((id) => ({
    id,
    access: id === account.id || (id === line.at(-1) ? account.provider_access : account.reseller_access) === 1,
    close: id === account.id || id === account.parent_id,
    external_id: id === account.parent_id ? account.external_id : null,
  }));
}

/** Adds an event for each payload to the feeds of those of `audiences` that may hear it. */
export async function recordFor<Type extends PublicEventType>(
  platform: Platform,
  account: Account,
  audiences: Audience[],
  type: Type,
  payloads: (audience: Audience) => Payload<Type>[],
): Promise<void> {
  if (account.registered_at === null) return;
  // A deleted account's screens still come and go, and that is news to nobody.
  if (account.deleted_at !== null && type !== 'customer.deleted') return;
  const { db, now } = unscoped(platform);
  for (const audience of audiences) {
    if (audience.id === account.id ? isCustomerEvent(type) : !audience.access && !isBillingEvent(type)) continue;
    const shared = {
      type,
      account_id: audience.id,
      about_account: account.id,
      about_external_id: audience.external_id,
      nonce: randomBytes(5).toString('hex'),
      at: now(),
    };
    for await (const batch of batches(payloads(audience))) {
      const texts = batch.map((data) => [JSON.stringify(data)]);
      const rows = db
        .selectFrom(givenRows<{ column1: string }>(['text'], texts))
        .select((eb) => [...Object.entries(shared).map(([name, value]) => eb.val(value).as(name)), 'column1']);
      await db
        .insertInto('public_events')
        .columns([...(Object.keys(shared) as (keyof typeof shared)[]), 'data'])
        .expression(rows)
        .execute();
    }
  }
}

/** For a subscriber. Tells an account and those above it, by the access that it gives at this moment. */
export async function recordPublicEvents<Type extends PublicEventType>(
  platform: Platform,
  accountId: number,
  type: Type,
  payloads: (audience: Audience) => Payload<Type>[],
): Promise<void> {
  const account = await accountById(unscoped(platform), accountId);
  await recordFor(platform, account, audiencesOf(account), type, payloads);
}
