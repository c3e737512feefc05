import { FIELD_COLUMN } from '#contract/device-fields.ts';
import { fold } from '#domain/folding.ts';
import { parseList } from '#server/kernel/sheets/list-cell.ts';
import { stampOf } from '#server/kernel/sheets/stamp.ts';
import { type Cell, numberOf, textOf } from '#server/kernel/sheets/table.ts';
import type { EditableColumns } from '../sheet-columns.ts';
import type { EditableDevice } from '../sheet-devices.ts';

/** A stamp has a place for each, in this order. */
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
/** The column of one of the account's own fields. */
type OwnField = `${typeof FIELD_COLUMN}${string}`;
export type Field = (typeof FIELDS)[number] | OwnField;

export function isOwnField(column: string): column is OwnField {
  return column.startsWith(FIELD_COLUMN);
}

/** An empty text is no value. */
export type FieldValue = string | number | string[];

/** Undefined when the cell cannot be what its column holds. */
export function readCell(field: Field, cell: Cell): FieldValue | undefined {
  if (field === 'latitude' || field === 'longitude') return numberOf(cell);
  if (field !== 'tags') return textOf(cell);
  const names = parseList(textOf(cell));
  return names && [...new Map(names.toReversed().map((name) => [fold(name), name])).values()].toReversed();
}

/** What an export holds for the device now. */
export function exportedValue(columns: EditableColumns, device: EditableDevice, field: Field): FieldValue {
  const value = columns[field]?.value(device) ?? '';
  return field === 'tags' ? (parseList(String(value)) ?? []) : value;
}

/** The same for two values that differ only in what a file does not keep, such as the kind of line end. */
export function comparable(value: FieldValue): string {
  if (typeof value === 'number') return value.toFixed(7);
  if (typeof value === 'string') return (value.includes('\r') ? value.replace(/\r\n?/g, '\n') : value).trim();
  return value
    .map((name) => fold(comparable(name)))
    .sort()
    .join('\0');
}

export function stampDevice(device: EditableDevice, columns: EditableColumns): string {
  return stampOf(
    device.id,
    FIELDS.map((field) => comparable(exportedValue(columns, device, field))),
    Object.entries(device.fields).map(([key, value]) => [FIELD_COLUMN + key, comparable(value)]),
  );
}
