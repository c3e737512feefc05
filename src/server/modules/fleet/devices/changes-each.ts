import { type CompiledQuery, sql } from 'kysely';
import type { DeviceChange } from '#contract/schemas/device.ts';
import { givenRows, type SqlType } from '#server/kernel/database/given-rows.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { ownColumnsFor } from './changes.ts';

/** Any other column that these changes set is a text. */
const TYPES: Record<string, SqlType> = {
  latitude: 'double precision',
  longitude: 'double precision',
  geo_override: 'bigint',
};

/**
 * The statements that give each device of a batch its own name, place and time zone, which touch nothing but its row. A
 * call of `changeDevices` for each would take minutes for a fleet.
 */
export async function ownValueUpdates(
  { db }: Context,
  changes: [id: number, DeviceChange][],
): Promise<CompiledQuery[]> {
  const devices: { names: string; row: unknown[] }[] = [];
  for (const [id, change] of changes) {
    const columns = ownColumnsFor(change);
    const names = Object.keys(columns).join();
    if (names) devices.push({ names, row: [id, ...Object.values(columns)] });
    await pause();
  }
  return [...groupedBy(devices, ({ names }) => names)].map(([names, alike]) => {
    const columns = names.split(',');
    const given = givenRows<{ column1: number }>(
      ['bigint', ...columns.map((name) => TYPES[name] ?? 'text')],
      alike.map(({ row }) => row),
    );
    return db
      .updateTable('devices')
      .from(given)
      .set(Object.fromEntries(columns.map((name, index) => [name, sql.ref(`given.column${index + 2}`)])))
      .whereRef('devices.id', '=', 'given.column1')
      .compile();
  });
}
