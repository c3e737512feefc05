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

function compileUpdate({ db }: Context, columns: string[], rows: unknown[][]): CompiledQuery {
  const given = givenRows<{ column1: number }>(['bigint', ...columns.map((name) => TYPES[name] ?? 'text')], rows);
  return db
    .updateTable('devices')
    .from(given)
    .set(Object.fromEntries(columns.map((name, index) => [name, sql.ref(`given.column${index + 2}`)])))
    .whereRef('devices.id', '=', 'given.column1')
    .compile();
}

/** By their columns, the last statements of one piece of work. Building one holds the event loop for some milliseconds. */
export type BuiltUpdates = Map<string, CompiledQuery>;

/**
 * The statements that give each device of a batch its own name, place and time zone, which touch nothing but its row. A
 * call of `changeDevices` for each would take minutes for a fleet.
 */
export async function ownValueUpdates(
  context: Context,
  changes: [id: number, DeviceChange][],
  built: BuiltUpdates = new Map(),
): Promise<CompiledQuery[]> {
  const devices: { names: string; row: unknown[] }[] = [];
  for (const [id, change] of changes) {
    const columns = ownColumnsFor(change);
    const names = Object.keys(columns).join();
    if (names) devices.push({ names, row: [id, ...Object.values(columns)] });
    await pause();
  }
  return [...groupedBy(devices, ({ names }) => names)].map(([names, alike]) => {
    const rows = alike.map(({ row }) => row);
    const [last, parameters] = [built.get(names), rows.flat()];
    if (last?.parameters.length === parameters.length) return { ...last, parameters };
    const update = compileUpdate(context, names.split(','), rows);
    built.set(names, update);
    return update;
  });
}
