import { expressionBuilder, sql } from 'kysely';
import { type Device, device } from '#contract/schemas/device.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Context } from '../gate/actor.ts';
import type { Tables } from '../platform/database/tables.ts';
import { isoInstant } from '../platform/database/values.ts';
import type { Field, Section } from '../sections/section.ts';
import { deviceOperations } from './operations.ts';

const eb = expressionBuilder<Tables, 'devices'>();

const throughLicense: Field['through'] = (test) =>
  eb.exists(eb.selectFrom('licenses').select('id').whereRef('device_id', '=', 'devices.id').where(test));

const fields = (now: number): Record<string, Field> => ({
  id: { kind: 'number', value: eb.ref('devices.id'), sort: eb.ref('devices.id') },
  name: { kind: 'text', value: eb.ref('name_fold'), sort: eb.ref('name_sort'), searched: true },
  status: { kind: { choices: { online: 1, offline: 0 } }, value: eb.ref('online'), sort: eb.ref('online') },
  last_connected: { kind: 'instant', value: eb.ref('last_connected'), sort: sql`coalesce(last_connected, 0)` },
  registered_on: { kind: 'instant', value: eb.ref('created_at'), sort: eb.ref('devices.id') },
  platform: { kind: 'text', value: eb.ref('platform_fold'), sort: eb.ref('platform_fold'), searched: true },
  unique_key: { kind: 'text', value: sql`lower(unique_key)`, sort: eb.ref('unique_key'), searched: true },
  license: { kind: 'text', value: sql`lower(licenses.key)`, through: throughLicense },
  license_status: {
    kind: { choices: { active: 1, expired: 0 } },
    value: sql`case when licenses.valid_until <= ${now} then 0 else 1 end`,
    through: throughLicense,
  },
});

async function load({ db }: Context, ids: number[]): Promise<Device[]> {
  const rows = await db
    .selectFrom('devices')
    .leftJoin('licenses', 'licenses.device_id', 'devices.id')
    .selectAll('devices')
    .select(['licenses.id as license_id', 'licenses.key as license_key'])
    .where('devices.id', 'in', ids)
    .where('deleted_at', 'is', null)
    .execute();

  return rows.map((row) => {
    const { platform, width, height, supportedFeatures } = JSON.parse(row.report) as Report;
    return {
      id: row.id,
      unique_key: row.unique_key,
      embedid: row.embedid,
      name: row.name,
      status: row.online ? 'online' : 'offline',
      last_connected: isoInstant(row.last_connected),
      registered_on: isoInstant(row.created_at),
      license: row.license_id && row.license_key ? { id: row.license_id, key: row.license_key } : null,
      timezone: row.timezone,
      platform,
      width,
      height,
      supportedFeatures,
    };
  });
}

export const devicesSection: Section<Device> = {
  name: 'devices',
  view: 'view_devices',
  schema: device,
  fields,
  load,
  operations: deviceOperations,
};
