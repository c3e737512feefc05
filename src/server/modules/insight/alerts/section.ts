import { sql } from 'kysely';
import { type Alert, alert, type OfflineRule } from '#contract/schemas/alert.ts';
import { bytesOfRows } from '#server/kernel/database/sizes.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { ID_FIELD, NAME_FIELD, noData, operation, type Section } from '#server/kernel/sections/section.ts';
import { fullName } from '#server/modules/identity/index.ts';
import { demandUnlocked, lockedAmong, visibleAlerts } from './reach.ts';

async function load(context: Context, ids: number[]): Promise<Alert[]> {
  const { db, actor } = context;
  const locked = await lockedAmong(context, ids);
  const rows = await db.selectFrom('alerts').selectAll().where('id', 'in', ids).execute();
  const users = await db
    .selectFrom('alert_users')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['alert_id', 'users.id', 'first_name', 'last_name'])
    .where('alert_id', 'in', ids)
    .orderBy('name_sort')
    .execute();
  const selected = db
    .selectFrom('alert_devices')
    .innerJoin('devices', 'devices.id', 'device_id')
    .select(['alert_id', 'device_id'])
    .where('alert_id', 'in', ids)
    .where('deleted_at', 'is', null)
    .orderBy('device_id');
  const devices = actor.permissions.has('view_devices') ? await selected.execute() : [];

  return rows.map(({ id, name, type, rule, notification_types, all_devices }) => ({
    ...{ id, name, type },
    ...(JSON.parse(rule) as OfflineRule),
    locked: locked.has(id),
    notification_types: JSON.parse(notification_types),
    users: users.filter(({ alert_id }) => alert_id === id).map((user) => ({ id: user.id, name: fullName(user) })),
    devices: all_devices ? null : devices.filter(({ alert_id }) => alert_id === id).map(({ device_id }) => device_id),
  }));
}

export const alertsSection: Section<Alert> = {
  name: 'alerts',
  view: 'view_alerts',
  schema: alert,
  rows: visibleAlerts,
  fields: () => ({ byName: { id: ID_FIELD, name: NAME_FIELD }, searched: [NAME_FIELD] }),
  size: bytesOfRows('alert_devices', sql`alert_id = alerts.id`),
  load,
  operations: {
    delete: operation({
      permission: 'delete_alerts',
      data: noData,
      async apply(context, ids) {
        await demandUnlocked(context, ids);
        await context.db.deleteFrom('alerts').where('id', 'in', ids).execute();
      },
    }),
  },
};
