import { expressionBuilder, sql } from 'kysely';
import { z } from 'zod';
import { type License, type LicenseTerms, license, licenseTerms } from '#contract/schemas/license.ts';
import { isRoot } from '../accounts/tree.ts';
import { type Context, demand } from '../gate/actor.ts';
import type { Tables } from '../platform/database/tables.ts';
import { isoInstant } from '../platform/database/values.ts';
import { Refusal } from '../platform/refusal.ts';
import { type Field, ID_FIELD, operation, type Section } from '../sections/section.ts';
import { tagsField, tagsOf } from '../tags/tags.ts';
import { LICENSE_TYPE } from './licenses.ts';

const eb = expressionBuilder<Tables, 'licenses'>();

export const licenseKeyField: Field = { kind: 'text', value: sql`lower(licenses.key)`, sort: eb.ref('licenses.key') };

export function licenseStatusField(now: number): Field {
  return {
    kind: { choices: { active: 1, expired: 0 } },
    value: sql`case when licenses.valid_until <= ${now} then 0 else 1 end`,
  };
}

/** Only for the server's owner, who does it from inside the customer's account. */
export async function setTerms(
  context: Context,
  ids: number[],
  { type, additional, valid_until }: LicenseTerms,
): Promise<void> {
  const { db, bus, actor } = context;
  if (!isRoot(actor.home)) throw new Refusal(403, 'owner_only');
  demand(actor, 'manage_accounts');
  const ending =
    valid_until === undefined ? {} : { valid_until: valid_until === null ? null : Date.parse(valid_until), notices: 0 };
  const changed = await db
    .updateTable('licenses')
    .set({ type, additional: JSON.stringify(additional), ...ending })
    .where('id', 'in', ids)
    .returning('device_id')
    .execute();
  bus.publish('screens', { devices: changed.flatMap(({ device_id }) => device_id ?? []) });
  bus.publish('changed', { account: actor.account.id, section: 'devices' });
}

export const licensesSection: Section<License> = {
  name: 'licenses',
  // Whoever may give a device a licence must be able to see which there are.
  view: ['view_subscription', 'edit_devices'],
  label: (item) => item.key,
  schema: license,
  fields: (now) => ({
    byName: {
      id: ID_FIELD,
      type: { kind: { choices: LICENSE_TYPE }, value: eb.ref('type'), sort: eb.ref('type') },
      valid_until: {
        kind: 'instant',
        value: eb.ref('valid_until'),
        sort: eb.fn.coalesce('valid_until', eb.lit(Number.MAX_SAFE_INTEGER)),
      },
      tags: tagsField('licenses'),
      key: licenseKeyField,
      status: licenseStatusField(now),
      device_id: { kind: 'number', value: sql`coalesce(device_id, 0)` },
    },
    searched: [licenseKeyField],
  }),
  operations: {
    renew: operation({
      permission: 'manage_accounts',
      data: licenseTerms.required({ valid_until: true }),
      apply: setTerms,
    }),
    expire: operation({
      permission: 'manage_accounts',
      data: z.unknown().optional(),
      apply: (context, ids) => setTerms(context, ids, { valid_until: isoInstant(context.now()) }),
    }),
  },
  async load(context, ids) {
    const { db, now } = context;
    const tags = await tagsOf(context, 'licenses', ids);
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
      tags: tags.get(id) ?? [],
      device_id,
      device: device_id ? { id: device_id, name: device_name ?? '' } : null,
    }));
  },
};
