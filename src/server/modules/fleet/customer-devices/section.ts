import { expressionBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { type CustomerDevice, customerDevice } from '#contract/schemas/device.ts';
import type { Report } from '#contract/schemas/screen.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { type Context, demand } from '#server/kernel/gate/actor.ts';
import type { Field, Fields, Section } from '#server/kernel/sections/section.ts';
import { mayEnter } from '#server/modules/identity/index.ts';
import { customersOf, externalIdField, externalIdFor } from '#server/modules/tenancy/index.ts';
import { deviceFields } from '../devices/fields.ts';
import { customerDeviceSheet } from './sheet.ts';

const eb = expressionBuilder<Tables, 'devices'>();

/** What the actor would see by switching into each customer. */
function rows(context: Context): SelectQueryBuilder<Tables, 'devices', object> {
  const { actor } = context;
  demand(actor, 'view_devices');
  const welcoming = customersOf(context).where(isRoot(actor.home) ? 'provider_access' : 'reseller_access', '=', 1);
  // Joined, since PostgreSQL would run a subquery that sorts by the customer once for each device.
  const customers = welcoming.select(['id as customer_id', 'name_sort as customer_sort']).as('customers');
  const devices = unscoped(context)
    .db.selectFrom('devices')
    .innerJoin(customers, 'customer_id', 'devices.account_id')
    .where('devices.deleted_at', 'is', null) as SelectQueryBuilder<Tables, 'devices', object>;
  // A group's folders are its own account's, so its members reach no device of a customer.
  return actor.group?.folders.has('devices') ? devices.where(sql.lit(false)) : devices;
}

function ofCustomer(field: Field): Field {
  return {
    ...field,
    through: (test) => eb('devices.account_id', 'in', eb.selectFrom('accounts').select('accounts.id').where(test)),
  };
}

function fields(now: number, account?: number): Fields {
  const { byName, searched } = deviceFields(now);
  const customer = ofCustomer({ kind: 'text', value: sql.ref('accounts.name_fold') });
  return {
    byName: {
      ...byName,
      customer: { ...customer, sort: sql.ref('customer_sort') },
      customer_id: { kind: 'number', value: eb.ref('devices.account_id') },
      customer_external_id: ofCustomer(externalIdField(account)),
    },
    searched: [...searched, customer],
  };
}

async function load(context: Context, ids: number[]): Promise<CustomerDevice[]> {
  const { db } = unscoped(context);
  const { home, permissions } = context.actor;
  const devices = await db
    .selectFrom('devices')
    .leftJoin('licenses', 'licenses.device_id', 'devices.id')
    .leftJoin('channels', (join) =>
      join.onRef('channels.id', '=', 'devices.channel_id').on('channels.deleted_at', 'is', null),
    )
    .leftJoin('pairings', 'pairings.device_id', 'devices.id')
    .selectAll('devices')
    .select(['licenses.id as license_id', 'licenses.key', 'licenses.valid_until'])
    .select(['channels.name as channel_name', 'channels.last_published', 'pairings.id as pairing_id'])
    .where('devices.id', 'in', ids)
    .execute();
  const owners = [0, ...new Set(devices.map(({ account_id }) => account_id))];
  const accounts = await db.selectFrom('accounts').selectAll().where('id', 'in', owners).execute();
  const byId = new Map(accounts.map((account) => [account.id, account]));

  return devices.flatMap(({ id, name, unique_key, address, channel_id, channel_name, license_id, key, ...row }) => {
    const account = byId.get(row.account_id);
    if (!account) return [];
    const { platform, content_fault = null } = JSON.parse(row.report) as Report;
    return {
      ...{ id, name, unique_key, address, platform, content_fault },
      status: row.online ? 'online' : 'offline',
      paired: row.secret_hash !== null || row.pairing_id !== null,
      last_connected: isoInstant(row.last_connected),
      registered_on: isoInstant(row.created_at),
      channel:
        channel_id && channel_name !== null
          ? { id: channel_id, name: channel_name, last_published: isoInstant(row.last_published) }
          : null,
      license: license_id && key ? { id: license_id, key, valid_until: isoInstant(row.valid_until) } : null,
      customer: {
        id: account.id,
        external_id: externalIdFor(context.actor.account.id, account),
        company_name: account.company_name,
        enterable: mayEnter(home, permissions, account),
      },
    };
  });
}

export const customerDevicesSection: Section<CustomerDevice> = {
  name: 'customerDevices',
  path: '/reseller/devices',
  view: 'manage_accounts',
  ofCustomers: true,
  schema: customerDevice,
  sheet: customerDeviceSheet,
  rows,
  fields,
  load,
};
