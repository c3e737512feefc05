import { PLUGINS, sourceKey } from '#contract/plugins.ts';
import type { References } from '#domain/references.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { batchesBySize } from '#server/kernel/platform/pacing.ts';

// A source is what screens get of a plugin's item. Unlike a publication it is not frozen: a change goes out at once.

/** The keys of those items that exist, and are not in the trash. */
export async function liveKeys({ db }: Context, references: References): Promise<string[]> {
  const keys: string[] = [];
  for (const plugin of PLUGINS) {
    for await (const ids of batches(references[plugin] ?? [])) {
      const live = db.selectFrom(plugin).select('id').where('id', 'in', ids).where('deleted_at', 'is', null);
      keys.push(...(await live.orderBy('id').execute()).map(({ id }) => sourceKey(plugin, id)));
    }
  }
  return keys;
}

export function isOffered(account: Account, key: string): boolean {
  return pluginsOf(account).some((plugin) => key.startsWith(`${plugin}/`));
}

/** Each with its JSON, a few at a time. */
export async function* readSources(
  { db, actor }: Context,
  keys: string[],
): AsyncGenerator<{ key: string; content: string }[]> {
  for await (const some of batches(keys.filter((key) => isOffered(actor.account, key)))) {
    const sizes = db
      .selectFrom('sources')
      .select(['key', bytesIn('content').as('size')])
      .where('key', 'in', some);
    for await (const batch of batchesBySize(await sizes.execute())) {
      const among = batch.map(({ key }) => key);
      yield await db.selectFrom('sources').select(['key', 'content']).where('key', 'in', among).execute();
    }
  }
}
