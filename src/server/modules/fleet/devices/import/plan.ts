import { type Context, demand } from '#server/kernel/gate/actor.ts';
import { batches, evenBatches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { Spool } from '#server/kernel/platform/spool.ts';
import type { Progress } from '#server/kernel/sections/progress.ts';
import type { CheckedRow, ImportPlan, PlanOptions } from '#server/kernel/sheets/description.ts';
import { type Row, textOf } from '#server/kernel/sheets/table.ts';
import { Tally } from '#server/kernel/sheets/tally.ts';
import { findWaitingPairings, type Pairing } from '../../screens/pairings.ts';
import { editableColumns } from '../sheet-columns.ts';
import { importLoader } from '../sheet-devices.ts';
import { applyRows, type DueRow } from './apply.ts';
import { channelFinder, folderFinder, licenseKey, licensesByKey, type NamedLicense } from './references.ts';
import { addFault, type DeviceRow, idOf, type Lookups, readRow } from './row.ts';
import { exportedValue } from './values.ts';

/** By column, the first row that has each value. */
type Claims = Record<'id' | 'code' | 'license', Map<string | number, number>>;

/** A device, a screen or a licence can be in one row only. */
function checkRepeats(row: DeviceRow, claims: Claims): void {
  const { license } = row.checked.values;
  const own = { id: row.id, code: row.code, license: license && licenseKey(String(license)) };
  for (const field of ['id', 'code', 'license'] as const) {
    const value = own[field];
    if (!value) continue;
    const first = claims[field].get(value);
    if (first) addFault(row, field, 'sheets.row.repeated', { row: first });
    else claims[field].set(value, row.checked.row);
  }
}

/** Devices may swap licences, but a row must not darken a screen to which no row gives another. */
class LicenseMoves {
  /** By the index of a row, the device whose licence it takes. */
  readonly #holders = new Map<number, number>();
  readonly #relicensed = new Set<number | undefined>();

  note(row: DeviceRow, index: number, licenses: Map<number, NamedLicense>, now: number): void {
    if (row.change.license !== undefined) this.#relicensed.add(row.id);
    if (!row.change.license) return;
    const { device_id, valid_until } = licenses.get(row.change.license) as NamedLicense;
    if ((valid_until ?? Infinity) <= now) addFault(row, 'license', 'errors.license_ended');
    else if (device_id) this.#holders.set(index, device_id);
  }

  hasFaults(): boolean {
    return [...this.#holders.values()].some((id) => !this.#relicensed.has(id));
  }

  /** The rows with the faults that show only once all have been noted. */
  async *withFaults(rows: Spool<CheckedRow>): AsyncGenerator<CheckedRow[]> {
    let index = 0;
    for await (const batch of rows) {
      for (const { faults } of batch) {
        const id = this.#holders.get(index++);
        if (id && !this.#relicensed.has(id))
          faults.push({ field: 'license', text: 'sheets.row.license_taken', values: { id } });
      }
      yield batch;
    }
  }
}

/** The screens that show the rows' codes. A preview tells which codes are live, so unknown ones count there too. */
async function findScreens(context: Context, rows: DeviceRow[]): Promise<Map<string, Pairing>> {
  const screens = new Map<string, Pairing>();
  for await (const batch of batches(rows.filter(({ code }) => code))) {
    const codes = [...new Set(batch.map(({ code }) => code as string))];
    const waiting = await findWaitingPairings(context, context.actor.account, codes);
    await consumeRateLimit(context, 'unknownCodesPerAccount', context.actor.account.id, codes.length - waiting.size);
    const own = await context.db
      .selectFrom('devices')
      .select(['id', 'unique_key'])
      .where('unique_key', 'in', codes)
      .where('deleted_at', 'is', null)
      .execute();
    const registered = new Map(own.map(({ id, unique_key }) => [unique_key, id]));

    for (const row of batch) {
      const [screen, id] = [waiting.get(row.code as string), registered.get(row.code as string)];
      if (screen) screens.set(screen.code, screen);
      else if (id) addFault(row, 'code', 'sheets.row.registered', { id });
      else addFault(row, 'code', 'errors.devices_not_found');
    }
  }
  return screens;
}

export async function planImport(
  context: Context,
  { rows: sheetRows, columns: found }: { columns: string[]; rows: Spool<Row> },
  options: PlanOptions,
  progress: Progress,
): Promise<ImportPlan> {
  const columns = await editableColumns(context);
  const load = await importLoader(context, found);
  const [channel, folder] = [await channelFinder(context), await folderFinder(context)];
  const claims: Claims = { id: new Map(), code: new Map(), license: new Map() };
  const moves = new LicenseMoves();
  const screens = new Map<string, Pairing>();
  const changing: number[] = [];
  const tally = new Tally();
  const [checked, due] = [new Spool<CheckedRow>(), new Spool<DueRow>()];

  async function check(batch: Row[]): Promise<DeviceRow[]> {
    if (batch.some(({ cells }) => cells.code && !cells.id)) demand(context.actor, 'register_devices');
    const ids = batch.flatMap(({ cells }) => idOf(cells.id) ?? []);
    const devices = new Map((ids.length > 0 ? await load(ids) : []).map((one) => [one.id, one]));
    // A licence is looked up only for a row whose device has another.
    const keys = batch.flatMap(({ cells }) => {
      const key = cells.license && textOf(cells.license);
      return key && key !== devices.get(idOf(cells.id) ?? 0)?.license_key ? key : [];
    });
    const licenses = await licensesByKey(context, keys);
    const named = new Map([...licenses.values()].map((license) => [license.id, license]));

    const lookups: Lookups = {
      columns: found,
      options,
      find: { channel, folder, license: (text) => [licenses.get(licenseKey(text))?.id ?? []].flat() },
      device: (id) => devices.get(id),
      exported: (device, field) => exportedValue(columns, device, field),
    };
    const rows: DeviceRow[] = [];
    for (const row of batch) {
      await pause();
      rows.push(readRow(row, lookups));
    }
    for (const [index, row] of rows.entries()) {
      checkRepeats(row, claims);
      moves.note(row, checked.length + index, named, context.now());
    }
    for (const [code, screen] of await findScreens(context, rows)) screens.set(code, screen);
    return rows;
  }

  for await (const batch of evenBatches(sheetRows, SMALL_BATCH)) {
    const rows = await check(batch);
    const results = rows.map((row) => row.checked);
    if (options.limit === 0) for (const result of results) result.values = result.before = {};
    checked.add(results);
    tally.add(results);
    await pause();
    const changes = rows.flatMap(({ id, code, change, checked }) =>
      checked.action === 'none' ? [] : { id, code, change },
    );
    due.add(changes);
    for (const { id } of changes) if (id) changing.push(id);
    progress(checked.length, sheetRows.length);
  }
  const rows = { [Symbol.asyncIterator]: () => moves.withFaults(checked) };
  return {
    rows,
    tally: moves.hasFaults() ? await Tally.of(rows) : tally,
    changing,
    apply: (inner, applied) => applyRows(inner, due, screens, applied),
  };
}
