import { sql } from 'kysely';
import type { DeviceChange } from '#contract/schemas/device.ts';
import { givenRows, type SqlType } from '#server/kernel/database/given-rows.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { columnsFor } from './changes.ts';

/** What touches nothing but the device's own row. */
export type OwnValues = Pick<DeviceChange, 'name' | 'address' | 'latitude' | 'longitude' | 'timezone'>;

/** Any other column that these values set is a text. */
const TYPES: Record<string, SqlType> = {
  latitude: 'double precision',
  longitude: 'double precision',
  geo_override: 'bigint',
};

/** As `changeDevices`, where each device has values of its own: a statement for each would take minutes for a fleet. */
export async function changeEachDevice(context: Context, changes: [id: number, values: OwnValues][]): Promise<void> {
  for await (const batch of batches(changes)) {
    const devices = batch.map(([id, change]) => ({
      id,
      columns: Object.entries(columnsFor(change)).filter(([, value]) => value !== undefined),
    }));
    for (const [names, alike] of groupedBy(devices, ({ columns }) => columns.map(([name]) => name).join())) {
      if (names === '') continue;
      const columns = names.split(',');
      const given = givenRows<{ column1: number }>(
        ['bigint', ...columns.map((name) => TYPES[name] ?? 'text')],
        alike.map(({ id, columns }) => [id, ...columns.map(([, value]) => value)]),
      );
      await context.db
        .updateTable('devices')
        .from(given)
        .set(Object.fromEntries(columns.map((name, index) => [name, sql.ref(`given.column${index + 2}`)])))
        .whereRef('devices.id', '=', 'given.column1')
        .execute();
    }
  }
}
