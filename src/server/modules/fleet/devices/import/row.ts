import { CODE_LENGTH, ROOT_FOLDER } from '#contract/constants.ts';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import { id as idSchema } from '#contract/schemas/basics.ts';
import { type DeviceChange, deviceChange } from '#contract/schemas/device.ts';
import { deviceFieldValue } from '#contract/schemas/device-field.ts';
import type { ImportOptions } from '#contract/schemas/sheet.ts';
import type { TextKey, TextValues } from '#contract/texts.ts';
import { readTypedCode } from '#domain/typed-code.ts';
import { schemaFaults } from '#server/kernel/gate/schema-faults.ts';
import type { CheckedRow } from '#server/kernel/sheets/description.ts';
import { readStamp, STAMP } from '#server/kernel/sheets/stamp.ts';
import { type Cell, numberOf, type Row, textOf } from '#server/kernel/sheets/table.ts';
import type { EditableDevice } from '../sheet-devices.ts';
import type { Finder } from './references.ts';
import { comparable, FIELDS, type Field, type FieldValue, isOwnField, readCell } from './values.ts';

/** What `empty=clear` makes of each. A device cannot be without a name or a time zone. */
const CLEARED: DeviceChange = {
  tags: [],
  channel: null,
  license: null,
  folder: ROOT_FOLDER,
  address: null,
  latitude: null,
  longitude: null,
};

export interface Lookups {
  /** Those that the file has. */
  columns: string[];
  options: ImportOptions;
  find: Record<'channel' | 'folder' | 'license', Finder>;
  device(id: number): EditableDevice | undefined;
  /** What an export would hold for the device now. */
  exported(device: EditableDevice, field: Field): FieldValue;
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

function identify(
  row: DeviceRow,
  { id: idCell, code: codeCell }: Row['cells'],
  lookups: Lookups,
): EditableDevice | undefined {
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

function setOwnField(row: DeviceRow, column: string, value: FieldValue): void {
  const { data, error } = deviceFieldValue.safeParse(value);
  const [fault] = error ? schemaFaults(error) : [];
  if (fault) return addFault(row, column, fault.text, fault.values);
  row.change.fields = { ...row.change.fields, [column.slice(FIELD_COLUMN.length)]: data ?? null };
  row.checked.changes.push(column);
}

function fieldsIn({ columns }: Lookups): Field[] {
  return [...FIELDS, ...columns.filter(isOwnField)];
}

/** Checks a value that is new, and adds it to the row's change. */
function setField(
  row: DeviceRow,
  field: Field,
  value: FieldValue,
  device: EditableDevice | undefined,
  lookups: Lookups,
): void {
  if (isOwnField(field)) return setOwnField(row, field, value);
  let wanted = value;
  if (field === 'channel' || field === 'folder' || field === 'license') {
    const [id, ...others] = lookups.find[field](String(value));
    if (id === undefined) return addFault(row, field, `sheets.row.unknown_${field}`);
    if (others.length > 0) return addFault(row, field, 'sheets.row.ambiguous');
    if (device && id === device[field]) return;
    wanted = id;
  }
  const { data, error } = deviceChange.shape[field].safeParse(wanted);
  const [fault] = error ? schemaFaults(error) : [];
  if (fault) return addFault(row, field, fault.text, fault.values);
  if (device && data === device[field]) return;
  Object.assign(row.change, { [field]: data });
  row.checked.changes.push(field);
}

/** Undefined for a cell with a fault, and an empty text for one that is empty. */
function readField(row: DeviceRow, field: Field, cell: Cell | undefined): FieldValue | undefined {
  if (cell === undefined) return '';
  const value = readCell(field, cell);
  row.checked.values[field] = value ?? textOf(cell);
  if (typeof cell === 'object' && 'broken' in cell) addFault(row, field, 'sheets.row.formula');
  else if (value === undefined) addFault(row, field, field === 'tags' ? 'sheets.row.quote' : 'sheets.row.number');
  else if (/[\0\p{Surrogate}]/u.test(textOf(cell))) addFault(row, field, 'validation.characters');
  else return value;
  return undefined;
}

/** Holds the cells against the device, and against what the row's stamp says that it was when it was exported. */
function updateFields(row: DeviceRow, cells: Row['cells'], device: EditableDevice, lookups: Lookups): void {
  const { checked } = row;
  const { empty, overwrite } = lookups.options;
  const wasExported = readStamp(textOf(cells[STAMP] ?? ''), device.id, FIELDS.length);

  for (const [index, field] of fieldsIn(lookups).entries()) {
    const place = isOwnField(field) ? field : index;
    const value = lookups.columns.includes(field) ? readField(row, field, cells[field]) : undefined;
    if (value === undefined) continue;
    const present = lookups.exported(device, field);
    const [given, held] = [comparable(value), comparable(present)];
    // Comparing before resolving lets an export come back even where two channels or folders share a name.
    if (given === held) continue;
    checked.before[field] = present;

    if (wasExported && !wasExported(place, held)) {
      const edited = !wasExported(place, given);
      checked.newer.push(field);
      if (edited) checked.conflicts.push(field);
      if (overwrite !== 'all' && !(edited && overwrite === 'edited')) continue;
    }
    if (given !== '') {
      setField(row, field, value, device, lookups);
      continue;
    }
    checked.emptied.push(field);
    if (empty !== 'clear') continue;
    if (isOwnField(field)) setOwnField(row, field, '');
    else if (field in CLEARED) {
      Object.assign(row.change, { [field]: CLEARED[field] });
      checked.changes.push(field);
    }
  }
}

function addFields(row: DeviceRow, cells: Row['cells'], lookups: Lookups): void {
  for (const field of fieldsIn(lookups)) {
    const value = readField(row, field, cells[field]);
    if (value !== undefined && comparable(value) !== '') setField(row, field, value, undefined, lookups);
  }
}

/** A position is set as a whole, since the half that stays may be one that the screen reported. */
function completePosition(row: DeviceRow, device: EditableDevice | undefined): void {
  const { change, checked } = row;
  if (change.latitude === undefined && change.longitude === undefined) return;
  if (change.latitude === null && change.longitude === null) return;
  for (const half of ['latitude', 'longitude'] as const) {
    if (change[half] === null) addFault(row, half, 'sheets.row.half_position');
    change[half] ??= device?.[half] ?? undefined;
    if (change[half] === undefined && !(half in checked.values)) addFault(row, half, 'sheets.row.half_position');
  }
}

/** What one row asks for, with all that is wrong with it by itself. */
export function readRow({ row: number, sheet, cells, overflows }: Row, lookups: Lookups): DeviceRow {
  const checked: CheckedRow = {
    row: number,
    sheet,
    action: 'none',
    values: {},
    changes: [],
    emptied: [],
    newer: [],
    conflicts: [],
    before: {},
    faults: [],
  };
  const row: DeviceRow = { checked, change: {} };
  const device = identify(row, cells, lookups);
  if (overflows) addFault(row, Object.keys(cells).at(-1) as string, 'sheets.row.overflow');
  if (device) updateFields(row, cells, device, lookups);
  else addFields(row, cells, lookups);
  completePosition(row, device);
  if (!cells.id) checked.action = 'add';
  else if (checked.changes.length > 0) checked.action = 'update';
  return row;
}
