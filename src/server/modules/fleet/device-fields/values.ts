import type { DeviceChange } from '#contract/schemas/device.ts';
import type { DeviceValues } from '#domain/device-fields.ts';
import { fold, sortKey } from '#domain/folding.ts';
import { givenRows } from '#server/kernel/database/given-rows.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { definedFields, knownFields } from './definitions.ts';

type Given = Record<'column1' | 'column2', number> & Record<'column3' | 'column4' | 'column5', string>;

/** Folding can lengthen a text many times, and an entry of PostgreSQL's index has a limit. */
const LONGEST_FOLDED = 600;

/** By device, for some of the account's own. It costs an account with no fields one look at an empty index. */
export async function valuesByDevice(
  platform: Platform,
  account: number,
  ids: number[],
  lacking: 'left out' | 'empty',
): Promise<(id: number) => DeviceValues> {
  const fields = await knownFields(platform, account);
  const keys = new Map(fields.map(({ id, key }) => [id, key]));
  const blank = Object.fromEntries(lacking === 'empty' ? fields.map(({ key }) => [key, '']) : []);
  const found = new Map<number, DeviceValues>();
  if (fields.length > 0 && ids.length > 0) {
    const stored = platform.db.selectFrom('device_values').select(['device_id', 'field_id', 'value']);
    const rows = await stored.where('device_id', 'in', ids).orderBy('device_id').orderBy('field_id').execute();
    for (const { device_id, field_id, value } of rows) {
      const [key, values] = [keys.get(field_id), found.get(device_id) ?? { ...blank }];
      if (key) values[key] = value;
      found.set(device_id, values);
    }
  }
  return (id) => found.get(id) ?? blank;
}

/** Changes only the fields that are named, of devices that are known to be the account's. In a transaction. */
export async function changeValues(platform: Platform, changes: [id: number, DeviceChange['fields']][]): Promise<void> {
  if (!changes.some(([, fields]) => fields)) return;
  const { db } = platform;
  const defined = new Map((await definedFields(platform)).map(({ key, id }) => [key, id]));
  const forms = new Map<string, string[]>();
  const written: unknown[][] = [];
  const emptied = new Map<number, number[]>([...defined.values()].map((field) => [field, []]));
  for (const [device, fields = {}] of changes)
    for (const [key, value] of Object.entries(fields)) {
      const field = defined.get(key);
      if (!field) throw invalid(`fields.${key}`, 'device_fields.errors.unknown', { key });
      if (!value) emptied.get(field)?.push(device);
      else {
        const stored = forms.get(value) ?? [value, [...fold(value)].slice(0, LONGEST_FOLDED).join(''), sortKey(value)];
        forms.set(value, stored);
        written.push([device, field, ...stored]);
      }
    }

  for (const [field, devices] of emptied)
    if (devices.length > 0)
      await db.deleteFrom('device_values').where('field_id', '=', field).where('device_id', 'in', devices).execute();
  for await (const rows of batches(written))
    await db
      .insertInto('device_values')
      .columns(['device_id', 'field_id', 'value', 'value_fold', 'value_sort'])
      // SQLite needs a `where` before `on conflict`.
      .expression(
        db
          .selectFrom(givenRows<Given>(['bigint', 'bigint', 'text', 'text', 'text'], rows))
          .selectAll()
          .where('column1', '>', 0),
      )
      .onConflict((conflict) =>
        conflict.columns(['device_id', 'field_id']).doUpdateSet(({ ref }) => ({
          value: ref('excluded.value'),
          value_fold: ref('excluded.value_fold'),
          value_sort: ref('excluded.value_sort'),
        })),
      )
      .execute();
}
