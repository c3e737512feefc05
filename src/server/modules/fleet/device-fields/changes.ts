import { LIMITS } from '#contract/limits.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import { fold } from '#domain/folding.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { invalid, notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { headingKey } from '#server/kernel/sheets/table.ts';
import { definedFields, knownFields } from './definitions.ts';
import { campaignsUsing, listsUsing } from './usage.ts';

// Each change runs under the account's lock.

/** Every device has the first two, and every JavaScript object the third. */
const RESERVED_KEYS = ['name', 'address', 'constructor'];

/** For what concerns every device of the account. */
export async function fieldToChange(context: Context, id: number): Promise<DeviceField> {
  const field = (await definedFields(context)).find((one) => one.id === id);
  if (!field) throw notFound();
  if (context.actor.group?.folders.has('devices'))
    throw new Refusal(403, 'forbidden', { text: 'device_fields.errors.all_folders' });
  return field;
}

function demandFreeName(others: DeviceField[], name: string): void {
  if (others.some((other) => fold(other.name) === fold(name))) throw invalid('name', 'validation.name_taken');
}

export async function createField(context: Context, { key, name }: Omit<DeviceField, 'id'>): Promise<DeviceField> {
  const { db, actor } = context;
  const others = await definedFields(context);
  if (others.length >= LIMITS.deviceFields)
    throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.deviceFields } });
  demandFreeName(others, name);
  // To an import, `price_band` and `priceband` are one heading.
  if (RESERVED_KEYS.includes(key) || others.some((other) => headingKey(other.key) === headingKey(key)))
    throw invalid('key', 'device_fields.errors.key_taken');

  await db.deleteFrom('device_fields').where('key', '=', key).execute();
  const field = await db
    .insertInto('device_fields')
    .values({ account_id: actor.account.id, key, name })
    .returning(['id', 'key', 'name'])
    .executeTakeFirstOrThrow();
  await emit(context, 'deviceFields.created', { ids: [field.id], label: name });
  return field;
}

/** The key stays, so nothing that uses the field has to follow. */
export async function renameField(context: Context, id: number, name: string): Promise<DeviceField> {
  const field = await fieldToChange(context, id);
  demandFreeName(
    (await definedFields(context)).filter((other) => other.id !== id),
    name,
  );
  await context.db.updateTable('device_fields').set({ name }).where('id', '=', id).execute();
  const changes = changesBetween(field, { name });
  await emit(context, 'deviceFields.changed', { ids: [id], label: name, fields: ['name'], changes });
  return { ...field, name };
}

/** No filter outlives it that could come to match more, as `fields.store ne Leeds` would with the values gone. */
export async function deleteField(own: Context, id: number): Promise<void> {
  const { key, name } = await fieldToChange(own, id);
  const context = wholeAccount(own);
  const { db, actor } = context;
  if ((await campaignsUsing(context, key)).some(({ published }) => published))
    throw new Refusal(409, 'campaign_would_widen', { text: 'device_fields.errors.campaign' });

  const lists = await listsUsing(context, key);
  for await (const ids of batches(lists)) await db.deleteFrom('lists').where('id', 'in', ids).execute();
  if (lists.length > 0) await emit(context, 'lists.deleted', { ids: lists });

  // Its values go with the row. The retired one is new, so that no value that is on its way can join it.
  const retired = (await knownFields(context, actor.account.id)).filter((field) => field.retired);
  const forgotten = retired.slice(0, 1 - LIMITS.deviceFields).map((field) => field.id);
  await db
    .deleteFrom('device_fields')
    .where('id', 'in', [id, ...forgotten])
    .execute();
  await db.insertInto('device_fields').values({ account_id: actor.account.id, key, name: '', retired: 1 }).execute();
  await emit(context, 'deviceFields.deleted', { ids: [id], label: name });
}
