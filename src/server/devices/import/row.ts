import { CODE_LENGTH } from '#contract/constants.ts';
import { id as idSchema } from '#contract/schemas/basics.ts';
import { type Device, type DeviceChange, deviceChange } from '#contract/schemas/device.ts';
import type { TextKey, TextValues } from '#contract/texts.ts';
import { fold } from '#domain/folding.ts';
import { readTypedCode } from '#domain/typed-code.ts';
import { schemaFaults } from '../../gate/schema-faults.ts';
import type { CheckedRow } from '../../sheets/description.ts';
import { parseList } from '../../sheets/list-cell.ts';
import { type Cell, numberOf, type Row, textOf, type Value } from '../../sheets/table.ts';
import type { Finder } from './references.ts';

export const FIELDS = [
  'name',
  'tags',
  'channel',
  'license',
  'folder',
  'address',
  'latitude',
  'longitude',
  'timezone',
] as const;
type Field = (typeof FIELDS)[number];

export interface Lookups {
  find: Record<'channel' | 'folder' | 'license', Finder>;
  device(id: number): Device | undefined;
  /** What an export would hold for the device now. */
  exported(device: Device, field: Field): Value;
}

export interface DeviceRow {
  checked: CheckedRow;
  /** Set for a row that updates a device, as `code` is for one that registers a screen. */
  id?: number;
  code?: string;
  change: DeviceChange;
}

export function addFault({ checked }: DeviceRow, field: string, text: TextKey, values?: TextValues): void {
  checked.faults.push({ field, text, values });
}

export function idOf(cell: Cell | undefined): number | undefined {
  // `1.000` may be one or a thousand.
  if (cell === undefined || (typeof cell === 'string' && /[.,]\d{3}$/.test(cell))) return undefined;
  return idSchema.safeParse(numberOf(cell)).data;
}

function codeOf(text: string): string | undefined {
  const code = readTypedCode(text, 'alphanumeric');
  // `readTypedCode` drops what does not fit, which here would turn a mistake into another screen's code.
  return code.length === CODE_LENGTH && text.replace(/[\s\p{Pd}\p{Cf}]/gu, '').length === CODE_LENGTH
    ? code
    : undefined;
}

function identify(row: DeviceRow, { id: idCell, code: codeCell }: Row['cells'], lookups: Lookups): Device | undefined {
  const { values } = row.checked;
  const code = codeCell && codeOf(textOf(codeCell));
  if (codeCell) values.code = code ?? textOf(codeCell);

  if (!idCell) {
    row.code = code;
    if (!code) addFault(row, 'code', codeCell ? 'sheets.row.code_shape' : 'sheets.row.no_key');
    return undefined;
  }
  const id = idOf(idCell);
  const device = id ? lookups.device(id) : undefined;
  values.id = id ?? textOf(idCell);
  row.id = device?.id;
  if (!device) addFault(row, 'id', id ? 'sheets.row.unknown_id' : 'sheets.row.id_shape');
  else if (codeCell && code !== device.unique_key) addFault(row, 'code', 'sheets.row.other_code');
  return device;
}

/** Undefined when the cell cannot be what its column holds. */
function readCell(field: Field, cell: Cell): string | number | string[] | undefined {
  if (field === 'latitude' || field === 'longitude') return numberOf(cell);
  if (field !== 'tags') return textOf(cell);
  const names = parseList(textOf(cell));
  return names && [...new Map(names.toReversed().map((name) => [fold(name), name])).values()].toReversed();
}

function isSame(value: string | number | string[], exported: Value): boolean {
  if (typeof value === 'number') return typeof exported === 'number' && Math.abs(value - exported) < 1e-9;
  // No format keeps every kind of line end.
  const plain = (text: string): string => text.replace(/\r\n?/g, '\n');
  if (typeof value === 'string') return plain(value) === plain(String(exported ?? ''));
  const set = (names: string[]): string => JSON.stringify(names.map((name) => fold(plain(name))).sort());
  return set(value) === set(parseList(String(exported ?? '')) ?? []);
}

function readField(row: DeviceRow, field: Field, cell: Cell, device: Device | undefined, lookups: Lookups): void {
  const value = readCell(field, cell);
  row.checked.values[field] = value ?? textOf(cell);
  if (typeof cell === 'object' && 'broken' in cell) return addFault(row, field, 'sheets.row.formula');
  if (value === undefined) return addFault(row, field, field === 'tags' ? 'sheets.row.quote' : 'sheets.row.number');
  if (/[\0\p{Surrogate}]/u.test(textOf(cell))) return addFault(row, field, 'validation.characters');
  if (Array.isArray(value) && value.length === 0) return;
  // Comparing before resolving lets an export come back even where two channels or folders share a name.
  if (device && isSame(value, lookups.exported(device, field))) return;

  let wanted = value;
  if (field === 'channel' || field === 'folder' || field === 'license') {
    const [id, ...others] = lookups.find[field](textOf(cell));
    if (id === undefined) return addFault(row, field, `sheets.row.unknown_${field}`);
    if (others.length > 0) return addFault(row, field, 'sheets.row.ambiguous');
    if (device && id === (field === 'folder' ? device.folder : device[field]?.id)) return;
    wanted = id;
  }
  const { data, error } = deviceChange.shape[field].safeParse(wanted);
  const [fault] = error ? schemaFaults(error) : [];
  if (fault) return addFault(row, field, fault.text, fault.values);
  if (device && data === device[field]) return;
  Object.assign(row.change, { [field]: data });
  row.checked.changes.push(field);
}

/** A position is set as a whole, since the half that stays may be one that the screen reported. */
function completePosition(row: DeviceRow, device: Device | undefined): void {
  const { change, checked } = row;
  if (change.latitude === undefined && change.longitude === undefined) return;
  for (const half of ['latitude', 'longitude'] as const) {
    change[half] ??= device?.[half] ?? undefined;
    if (change[half] === undefined && !(half in checked.values)) addFault(row, half, 'sheets.row.half_position');
  }
}

/** What one row asks for, with all that is wrong with it by itself. */
export function readRow({ row: number, sheet, cells, overflows }: Row, lookups: Lookups): DeviceRow {
  const checked: CheckedRow = { row: number, sheet, action: 'none', values: {}, changes: [], faults: [] };
  const row: DeviceRow = { checked, change: {} };
  const device = identify(row, cells, lookups);
  if (overflows) addFault(row, Object.keys(cells).at(-1) as string, 'sheets.row.overflow');
  for (const field of FIELDS) if (cells[field]) readField(row, field, cells[field], device, lookups);
  completePosition(row, device);
  if (!cells.id) checked.action = 'add';
  else if (checked.changes.length > 0) checked.action = 'update';
  return row;
}
