import { sql } from 'kysely';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import type { Field } from '#server/kernel/sections/section.ts';
import { refusalToEnter } from '#server/modules/identity/index.ts';

// A customer's `external_id` is its own reseller's. One further up may use the same id for another customer.

export function externalIdFor(reseller: number, customer: Pick<Account, 'parent_id' | 'external_id'>): string | null {
  return customer.parent_id === reseller ? customer.external_id : null;
}

export function externalIdField(reseller = 0): Field {
  return { kind: 'exact', value: sql`case when accounts.parent_id = ${reseller} then accounts.external_id end` };
}

export async function demandFreeExternalId(context: Context, parent: number, externalId: string): Promise<void> {
  const holder = await findByExternalId(context, parent, externalId);
  if (holder?.deleted_at) throw refusalToEnter(holder);
  if (holder) throw invalid('external_id', 'validation.external_id_taken');
}

export function findByExternalId({ db }: Platform, parent: number, externalId: string): Promise<Account | undefined> {
  return acrossAccounts(db)
    .selectFrom('accounts')
    .selectAll()
    .where('parent_id', '=', parent)
    .where('external_id', '=', externalId)
    .executeTakeFirst();
}
