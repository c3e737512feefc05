import { USER_AGENT } from '#contract/constants.ts';
import { sourceKey } from '#contract/plugins.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import { declaredEncoding } from '#server/kernel/outside/declared-encoding.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { itemOf, storeItem } from '../plugins/items.ts';
import type { Item, Plugin, ServiceAnswer } from '../plugins/plugin.ts';
import { callService } from './calling.ts';
import { recordOutcome } from './health.ts';
import type { StoredService } from './services.ts';
import { dataAddressOf } from './share-links.ts';

/** Microsoft 365 gives a published calendar only to what it takes for a browser. */
const BROWSER_AGENT = `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 ${USER_AGENT}`;

/** Screens go on showing an item that is in the trash, so it is kept up to date for as long as they do. */
async function fedBy({ db }: Platform, plugin: Plugin, service: StoredService, id?: number): Promise<Item<object>[]> {
  const fed = db.selectFrom(plugin.name).selectAll().where('service_id', '=', service.id);
  const items: Item<object>[] = [];
  for (const row of await (id ? fed.where('id', '=', id) : fed).orderBy('id').execute()) {
    const key = sourceKey(plugin.name, row.id);
    const isShownBy = (table: 'channel_sources' | 'overlay_sources'): Promise<unknown> =>
      db.selectFrom(table).select('key').where('key', '=', key).limit(1).executeTakeFirst();
    if (row.deleted_at === null || (await isShownBy('channel_sources')) || (await isShownBy('overlay_sources')))
      items.push(itemOf(plugin, row));
  }
  return items;
}

function changeDocument(
  platform: Platform,
  plugin: Plugin,
  item: Item<object>,
  service: StoredService,
  change: object | undefined,
): Promise<void> {
  return transact(platform, async (inner) => {
    await lockAccount(inner, item.account_id);
    // Someone may have saved it while the answer was being read.
    for (const current of await fedBy(inner, plugin, service, item.id))
      await storeItem(inner, plugin, { ...current, document: { ...current.document, ...change } });
  });
}

/** What a feed or calendar holds now. */
export async function fetchAnswer(
  platform: Platform,
  service: StoredService,
  timeout?: number,
): Promise<ServiceAnswer> {
  const publicHeaders = service.type === 'calendar' ? { 'user-agent': BROWSER_AGENT } : undefined;
  const fetched = await callService(platform, service, { address: dataAddressOf, publicHeaders, timeout });
  return { ...fetched, encoding: service.encoding ?? declaredEncoding(fetched) };
}

/** Asks a service once, and hands the answer to each item that it feeds. One that cannot read it keeps what it has. */
export async function feedItems(
  outer: Platform,
  service: StoredService,
  plugins: Plugin[],
  timeout?: number,
): Promise<void> {
  const platform = confinedTo(outer, service.account_id);
  // A reader that breaks must not leave the service looking as if it worked.
  function refusalOf(err: unknown): Refusal {
    if (err instanceof Refusal) return err;
    platform.log.error({ err, service: service.id }, 'answer not read');
    return new Refusal(500, 'internal');
  }
  const answer = await fetchAnswer(platform, service, timeout).catch(refusalOf);
  let failure = answer instanceof Refusal ? answer : undefined;
  for (const plugin of plugins) {
    const { read, whileFailing } = plugin.service ?? {};
    for (const item of await fedBy(platform, plugin, service)) {
      const outcome = answer instanceof Refusal ? answer : await read?.(platform, item, answer).catch(refusalOf);
      if (outcome instanceof Refusal) failure ??= outcome;
      const change = outcome instanceof Refusal ? whileFailing : outcome;
      try {
        if (change) await changeDocument(platform, plugin, item, service, change);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'storage_quota')) throw error;
        failure ??= error;
      }
    }
  }
  await recordOutcome(platform, service, failure);
}
