import { expressionBuilder, sql } from 'kysely';
import { type License, license } from '#contract/schemas/license.ts';
import type { Tables } from '../platform/database/tables.ts';
import { isoInstant } from '../platform/database/values.ts';
import type { Field, Section } from '../sections/section.ts';

const eb = expressionBuilder<Tables, 'licenses'>();

export const licenseKeyField: Field = { kind: 'text', value: sql`lower(licenses.key)`, sort: eb.ref('licenses.key') };

export function licenseStatusField(now: number): Field {
  return {
    kind: { choices: { active: 1, expired: 0 } },
    value: sql`case when licenses.valid_until <= ${now} then 0 else 1 end`,
  };
}

export const licensesSection: Section<License> = {
  name: 'licenses',
  // Whoever may give a device a licence must be able to see which there are.
  view: 'edit_devices',
  schema: license,
  fields: (now) => ({
    byName: {
      id: { kind: 'number', value: eb.ref('id'), sort: eb.ref('id') },
      key: licenseKeyField,
      status: licenseStatusField(now),
      device_id: { kind: 'number', value: sql`coalesce(device_id, 0)` },
    },
    searched: [licenseKeyField],
  }),
  async load({ db, now }, ids) {
    const rows = await db
      .selectFrom('licenses')
      .leftJoin('devices', 'devices.id', 'licenses.device_id')
      .selectAll('licenses')
      .select('devices.name as device_name')
      .where('licenses.id', 'in', ids)
      .execute();
    return rows.map(({ id, key, type, additional, valid_until, device_id, device_name }) => ({
      id,
      key,
      type,
      additional: JSON.parse(additional) as string[],
      valid_until: isoInstant(valid_until),
      status: valid_until !== null && valid_until <= now() ? 0 : 1,
      device_id,
      device: device_id ? { id: device_id, name: device_name ?? '' } : null,
    }));
  },
};
