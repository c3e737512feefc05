import { expressionBuilder, type RawBuilder, sql } from 'kysely';
import { type ChildAccount, childAccount, childAccountChange } from '#contract/schemas/account.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { ID_FIELD, NAME_FIELD, oneByOne, type Section } from '#server/kernel/sections/section.ts';
import { mayEnter } from '#server/modules/identity/index.ts';
import { changeCustomer } from './changing.ts';
import { customersOf } from './customers.ts';
import { externalIdField, externalIdFor } from './external-ids.ts';
import { figuresOf, NO_FIGURES } from './figures.ts';

const eb = expressionBuilder<Tables, 'accounts'>();

/** Of the first of an account's valid licences to end, as a reading of the clock by which it was entered. */
function nextLicenseEnd(now: number): RawBuilder<number | null> {
  return sql`(select min(valid_until + utc_offset * 60000) from licenses
    where licenses.account_id = accounts.id and valid_until > ${now})`;
}

async function load(context: Context, ids: number[]): Promise<ChildAccount[]> {
  const { home, permissions } = context.actor;
  const figures = await figuresOf(context, ids);
  const rows = await unscoped(context)
    .db.selectFrom('accounts')
    .innerJoin('accounts as parent', 'parent.id', 'accounts.parent_id')
    .innerJoin('users', 'users.id', 'accounts.primary_user_id')
    .selectAll('accounts')
    .select([
      'parent.company_name as parent_name',
      'first_name',
      'last_name',
      'email',
      'email_verified_at',
      'portal_id',
    ])
    .select(nextLicenseEnd(context.now()).as('next_end'))
    .where('accounts.id', 'in', ids)
    .execute();
  return rows.map(({ first_name, last_name, email, email_verified_at, parent_name, ...row }) => ({
    ...(figures.get(row.id) ?? NO_FIGURES),
    id: row.id,
    external_id: externalIdFor(context.actor.account.id, row),
    company_name: row.company_name,
    status: row.suspended ? 0 : 1,
    reseller: row.reseller === 1,
    plugins: pluginsOf(row),
    storage_quota: row.storage_quota,
    trial_quota: row.trial_quota === 1,
    parent_account: { id: row.parent_id as number, company_name: parent_name },
    primary_user: {
      id: row.primary_user_id as number,
      first_name,
      last_name,
      email,
      invited: email_verified_at === null && row.portal_id === null,
    },
    next_license_end: row.next_end === null ? null : dateOf(row.next_end),
    enterable: mayEnter(home, permissions, row),
    created_at: isoInstant(row.created_at),
  }));
}

export const customersSection: Section<ChildAccount> = {
  name: 'childAccounts',
  view: 'manage_accounts',
  schema: childAccount,
  label: (item) => item.company_name,
  rows: customersOf,
  ofCustomers: true,
  fields: (now, account) => ({
    byName: {
      id: ID_FIELD,
      external_id: externalIdField(account),
      company_name: NAME_FIELD,
      status: { kind: { choices: { active: 0, suspended: 1 } }, value: eb.ref('suspended'), sort: eb.ref('suspended') },
      kind: { kind: { choices: { customer: 0, reseller: 1 } }, value: eb.ref('reseller') },
      next_license_end: {
        kind: 'instant',
        value: nextLicenseEnd(now),
        sort: eb.fn.coalesce(nextLicenseEnd(now), eb.lit(Number.MAX_SAFE_INTEGER)),
      },
      created_at: { kind: 'instant', value: eb.ref('created_at'), sort: ID_FIELD.sort },
    },
    searched: [
      NAME_FIELD,
      {
        kind: 'text',
        value: expressionBuilder<Tables, 'users'>().ref('users.email'),
        through: (test) =>
          eb.exists(
            eb.selectFrom('users').select('users.id').whereRef('users.id', '=', 'accounts.primary_user_id').where(test),
          ),
      },
    ],
  }),
  load,
  operations: {
    patchMulti: oneByOne('manage_accounts', childAccountChange.pick({ status: true }).strict(), changeCustomer),
  },
};
