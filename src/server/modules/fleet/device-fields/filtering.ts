import { type Expression, expressionBuilder, sql } from 'kysely';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import { type Filter, FilterError } from '#domain/filter/filter.ts';
import { parseFilter } from '#domain/filter/parse.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Field } from '#server/kernel/sections/section.ts';
import { definedFields } from './definitions.ts';

const eb = expressionBuilder<Tables, 'devices'>();

export async function filterableFields(platform: Platform): Promise<Record<string, Field>> {
  const fields = (await definedFields(platform)).map(({ id, key }): [string, Field] => {
    const holders = eb.selectFrom('device_values').select('device_id').where('field_id', '=', id);
    const through: Field['through'] = (test) => eb('devices.id', 'in', holders.where(test));
    return [FIELD_COLUMN + key, { kind: 'text', value: sql.ref('device_values.value_fold'), through }];
  });
  return Object.fromEntries(fields);
}

export function fieldOrder(column: string): Expression<unknown> | undefined {
  if (!column.startsWith(FIELD_COLUMN)) return undefined;
  const field = eb
    .selectFrom('device_fields')
    .select('device_fields.id')
    .where('key', '=', column.slice(FIELD_COLUMN.length));
  const value = eb
    .selectFrom('device_values')
    .select('value_sort')
    .whereRef('device_id', '=', 'devices.id')
    .where('field_id', '=', field);
  return sql`coalesce(${value}, '')`;
}

function columnsOf(filter: Filter): string[] {
  return filter.flatMap(({ test }) => (Array.isArray(test) ? columnsOf(test) : test.column));
}

/** The keys of the fields that a filter names. None for one that cannot be read, which is refused where it is used. */
export function keysInFilter(filter = ''): string[] {
  if (!filter.toLowerCase().includes(FIELD_COLUMN)) return [];
  try {
    const own = columnsOf(parseFilter(filter)).filter((column) => column.startsWith(FIELD_COLUMN));
    return own.map((column) => column.slice(FIELD_COLUMN.length));
  } catch (error) {
    if (error instanceof FilterError) return [];
    throw error;
  }
}

export async function namesDeletedField({ db }: Platform, filter: string | undefined): Promise<boolean> {
  const keys = keysInFilter(filter);
  const retired = db.selectFrom('device_fields').select('id').where('retired', '=', 1);
  return keys.length > 0 && (await retired.where('key', 'in', keys).executeTakeFirst()) !== undefined;
}
