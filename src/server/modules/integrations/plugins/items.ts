import type { Selectable } from 'kysely';
import type { Tables } from '#server/kernel/database/tables.ts';
import { withinRecordQuota } from '#server/kernel/files/record-quota.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import type { Item, Plugin } from './plugin.ts';
import { storeSource } from './sources.ts';

/** A field that a later release adds has its blank value. */
export function itemOf<Document extends object>(
  { blank }: Plugin<Document>,
  { id, account_id, name, service_id, document }: Selectable<Tables['forms']>,
): Item<Document> {
  return { id, account_id, name, service_id, document: { ...blank, ...JSON.parse(document) } };
}

/** Within whatever the platform's database is confined to. Screens go on showing an item that is in the trash. */
export async function findItem<Document extends object>(
  { db }: Platform,
  plugin: Plugin<Document>,
  id: number,
  { trashed = false } = {},
): Promise<Item<Document>> {
  const row = await db.selectFrom(plugin.name).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row || (row.deleted_at !== null && !trashed)) throw notFound();
  return itemOf(plugin, row);
}

/** Stores an item, and tells the screens and consoles that show it. In a transaction that holds the account's lock. */
export async function storeItem<Document extends object>(
  platform: Platform,
  plugin: Plugin<Document>,
  item: Item<Document>,
): Promise<void> {
  const { id, service_id, document } = item;
  const update = platform.db
    .updateTable(plugin.name)
    .set({ service_id, document: JSON.stringify(document) })
    .where('id', '=', id);
  await withinRecordQuota(platform, { account: item.account_id, table: plugin.name, id }, () => update.execute());
  await storeSource(platform, plugin, item);
}
