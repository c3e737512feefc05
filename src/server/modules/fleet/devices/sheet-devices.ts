import { expressionBuilder, type Selectable, sql } from 'kysely';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import type { Report } from '#contract/schemas/screen.ts';
import { idList } from '#server/kernel/database/driver.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import type { Loader } from '#server/kernel/sheets/description.ts';
import { definedFields } from '../device-fields/definitions.ts';

// A whole `Device` takes several times as long to load as a sheet's columns do, so sheets have one query of their own.

type AsShown = 'id' | 'name' | 'unique_key' | 'folder' | 'tags' | 'address' | 'latitude' | 'longitude' | 'timezone';

/** What an import compares a row with. */
export interface EditableDevice extends Pick<Device, AsShown | 'fields'> {
  /** It may be in the trash. */
  channel: number | null;
  license: number | null;
  license_key: string | null;
}

const READ_ONLY = [
  'online',
  'last_connected',
  'created_at',
  'report',
  'volume',
  'media_tag_rules',
  'on_off_timer',
  'reboot_schedule',
] as const;

export interface SheetDevice extends EditableDevice {
  stored: Pick<Selectable<Tables['devices']>, (typeof READ_ONLY)[number]>;
}

const eb = expressionBuilder<Tables, 'devices'>();

const TAG_IDS = eb
  .selectFrom('taggings')
  .select(sql<string | null>`string_agg(cast(tag_id as text), ',')`.as('ids'))
  .whereRef('item_id', '=', 'devices.id')
  .where('section', '=', 'devices');

const PLACING_REPORT = sql<string | null>`case when geo_local = 1 and geo_override = 0 then report end`;

/** Pairs of a field's id and its value, with commas, which are escaped in a value as in a web address. */
const VALUES = eb
  .selectFrom('device_values')
  .select(
    sql<string | null>`string_agg(field_id || ',' || replace(replace(value, '%', '%25'), ',', '%2C'), ',')`.as('pairs'),
  )
  .whereRef('device_id', '=', 'devices.id');

/** In the order of `fields`, on which a row's stamp depends. */
function valuesIn(pairs: string | null | undefined, fields: DeviceField[]): Device['fields'] {
  const values: Device['fields'] = {};
  if (!pairs) return values;
  const parts = pairs.split(',');
  const byField = new Map<number, string>();
  for (let at = 0; at < parts.length; at += 2) byField.set(Number(parts[at]), parts[at + 1] as string);
  for (const { id, key } of fields) {
    const value = byField.get(id);
    if (value) values[key] = value.includes('%') ? decodeURIComponent(value) : value;
  }
  return values;
}

/** For an import's `columns`, it leaves out `stored`, and the tags, licence and fields that the file lacks. */
async function loader(context: Context, columns?: string[]): Promise<Loader<SheetDevice>> {
  const needs = (column: string): boolean => columns?.includes(column) ?? true;
  const fields = (await definedFields(context)).filter(({ key }) => needs(FIELD_COLUMN + key));
  const granted = context.actor.group?.folders.get('devices');
  const folders = granted && new Set(granted);
  // A device's licence is named even if it lies in a folder that the actor cannot see.
  const { db } = wholeAccount(context);
  const query = db
    .selectFrom('devices')
    .select(['devices.id', 'name', 'unique_key', 'devices.folder_id', 'devices.deleted_at', 'channel_id'])
    .select(['address', 'latitude', 'longitude', 'timezone', PLACING_REPORT.as('placing_report')])
    .$if(needs('tags'), (some) => some.select(TAG_IDS.as('tag_ids')))
    .$if(needs('license'), (some) =>
      some.leftJoin('licenses', 'device_id', 'devices.id').select(['licenses.id as license_id', 'licenses.key']),
    )
    .$if(fields.length > 0, (some) => some.select(VALUES.as('pairs')))
    .$if(!columns, (some) => some.select(READ_ONLY.map((column) => `devices.${column}` as const)));

  return async (ids) => {
    const rows = await query.where('devices.id', 'in', idList(db, ids)).execute();
    return rows
      .filter((row) => row.deleted_at === null && (folders?.has(row.folder_id) ?? true))
      .map((row) => {
        const { latitude, longitude } =
          (row.placing_report && (JSON.parse(row.placing_report) as Report).position) || row;
        return {
          id: row.id,
          name: row.name,
          unique_key: row.unique_key,
          folder: row.folder_id,
          tags: row.tag_ids
            ? row.tag_ids
                .split(',')
                .map(Number)
                .sort((one, other) => one - other)
            : [],
          channel: row.channel_id,
          license: row.license_id ?? null,
          license_key: row.key ?? null,
          address: row.address,
          latitude,
          longitude,
          timezone: row.timezone,
          fields: valuesIn(row.pairs, fields),
          stored: row as SheetDevice['stored'],
        };
      });
  };
}

export function exportLoader(context: Context): Promise<Loader<SheetDevice>> {
  return loader(context);
}

/** Gives only devices that the actor can see. */
export function importLoader(context: Context, columns: string[]): Promise<Loader<EditableDevice>> {
  return loader(context, columns);
}
