import type { CompiledQuery } from 'kysely';
import type { DeviceChange } from '#contract/schemas/device.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { landingFolder } from '#server/kernel/folders/folders.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches, evenBatches, oneAhead } from '#server/kernel/platform/batches.ts';
import type { Spool } from '#server/kernel/platform/spool.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import type { Progress } from '#server/kernel/sections/progress.ts';
import { assignFreeLicenses } from '#server/modules/tenancy/index.ts';
import { startWithDefaults } from '../../defaults/defaults.ts';
import { changeValues } from '../../device-fields/values.ts';
import type { Pairing } from '../../screens/pairings.ts';
import { changeDevices } from '../changes.ts';
import { type BuiltUpdates, ownValueUpdates } from '../changes-each.ts';
import { adoptScreens } from '../registration.ts';
import type { DeviceRow } from './row.ts';

interface Group {
  ids: number[];
  change: DeviceChange;
}

/** A row that adds or changes a device. */
export type DueRow = Omit<DeviceRow, 'checked'>;

interface Batch {
  rows: DueRow[];
  /** Of the devices that exist. */
  changes: [number, DeviceChange][];
  updates: CompiledQuery[];
}

async function* inBatches(context: Context, due: Spool<DueRow>): AsyncGenerator<Batch> {
  const built: BuiltUpdates = new Map();
  for await (const rows of evenBatches(due)) {
    const changes = rows.flatMap(({ id, change }): Batch['changes'] => (id ? [[id, change]] : []));
    yield { rows, changes, updates: await ownValueUpdates(context, changes, built) };
  }
}

/** Rows that share tags, a channel or a folder cost one change for all. */
function grouped(changes: [number, DeviceChange][]): Group[] {
  const groups = new Map<string, Group>();
  for (const [id, { tags, channel, folder, license }] of changes) {
    for (const change of [{ tags }, { channel }, { folder }, { license }]) {
      if (Object.values(change)[0] === undefined) continue;
      const key = JSON.stringify(change);
      const group: Group = groups.get(key) ?? { ids: [], change };
      group.ids.push(id);
      groups.set(key, group);
    }
  }
  return [...groups.values()];
}

export async function applyRows(
  context: Context,
  due: Spool<DueRow>,
  screens: Map<string, Pairing>,
  progress: Progress,
): Promise<number[]> {
  const { account, user } = context.actor;
  const t = textsIn(user.language);
  const [updated, added]: [number[], number[]] = [[], []];
  let done = 0;

  for await (const { rows, changes, updates } of oneAhead(inBatches(context, due))) {
    const fresh = rows.flatMap(({ code, change: { name, ...change } }) =>
      code ? [{ ...(screens.get(code) as Pairing), name: name ?? t('records.device', { code }), change }] : [],
    );
    const ids =
      fresh.length > 0 ? await adoptScreens(context, account, fresh, await landingFolder(context, 'devices')) : [];
    await startWithDefaults(context, ids);
    const firstChanges = fresh.map(({ change }, index): [number, DeviceChange] => [ids[index] as number, change]);

    for (const update of [...updates, ...(await ownValueUpdates(context, firstChanges))])
      await context.db.executeQuery(update);
    const all = [...changes, ...firstChanges];
    for (const { ids, change } of grouped(all)) await changeDevices(context, ids, change);
    await changeValues(
      context,
      all.map(([id, { fields }]) => [id, fields]),
    );
    updated.push(...changes.map(([id]) => id));
    added.push(...ids);
    done += rows.length;
    progress(done, due.length);
  }

  // A row may have named the very licence that a new screen was given as a free one.
  for await (const batch of batches(added)) {
    const held = await context.db.selectFrom('licenses').select('device_id').where('device_id', 'in', batch).execute();
    const licensed = new Set(held.map(({ device_id }) => device_id));
    const wanting = batch.filter((id) => !licensed.has(id));
    if (wanting.length > 0) await assignFreeLicenses(context, account, wanting);
  }
  if (added.length > 0) await emit(context, 'devices.registered', { ids: added });
  const imported = updated.concat(added);
  if (imported.length > 0) await emit(context, 'devices.imported', { ids: imported, label: '' });
  return added;
}
