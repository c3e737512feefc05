import { createHash } from 'node:crypto';
import { type PluginName, sourceKey } from '#contract/plugins.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hintOverlayScreens, hintScreens } from '#server/modules/fleet/index.ts';
import type { Item, Plugin } from './plugin.ts';

export async function storeSource<Document extends object>(
  platform: Platform,
  plugin: Plugin<Document>,
  item: Item<Document>,
): Promise<void> {
  const key = sourceKey(plugin.name, item.id);
  const content = JSON.stringify({ id: item.id, name: item.name, ...(await plugin.sourceOf(platform, item)) });
  const columns = { content, digest: createHash('sha256').update(content).digest('hex') };
  const changed = await platform.db
    .insertInto('sources')
    .values({ account_id: item.account_id, key, ...columns })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(columns).where('sources.digest', '!=', columns.digest))
    .returning('key')
    .executeTakeFirst();
  if (changed)
    await emit(platform, 'sources.changed', { account: item.account_id, section: plugin.name, ids: [item.id] });
}

/** Has the screens that hold a plugin's items ask again: by their channel's publication or an overlay, or because they are given to them. */
async function hintHoldersOf(platform: Platform, plugin: PluginName, ids: number[]): Promise<void> {
  const { db } = platform;
  for await (const keys of batches(ids.map((id) => sourceKey(plugin, id)))) {
    const channels = db.selectFrom('channel_sources').select('channel_id').where('key', 'in', keys);
    const holders = db
      .selectFrom('devices')
      .select('id')
      .where('channel_id', 'in', channels)
      .union(db.selectFrom('device_sources').select('device_id as id').where('key', 'in', keys));
    hintScreens(platform, await idsOf(holders));
    const overlays = db.selectFrom('overlay_sources').select('overlay_id as id').distinct().where('key', 'in', keys);
    await hintOverlayScreens(platform, await idsOf(overlays));
  }
}

export async function removeSources(platform: Platform, plugin: PluginName, ids: number[]): Promise<void> {
  // The record of who holds a source goes with it, so a subscriber would find nobody. A group's folders set no limit here.
  await hintHoldersOf(unscoped(platform), plugin, ids);
  const keys = ids.map((id) => sourceKey(plugin, id));
  await platform.db.deleteFrom('sources').where('key', 'in', keys).execute();
}

export function hintHolders(plugin: PluginName): Subscriber {
  return on(
    ['sources.changed', `${plugin}.deleted`, `${plugin}.restored`],
    async (platform, { section = plugin, ids }) => {
      if (section === plugin) await hintHoldersOf(platform, plugin, ids);
    },
  );
}
