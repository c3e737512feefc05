import type { Scope } from '#contract/schemas/section.ts';
import { parseFilter } from '#domain/filter/parse.ts';
import { refersTo } from '#domain/filter/renaming.ts';
import { idsOf, type Link, type Links } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Audience, parseAudience } from './audience.ts';
import { campaignsOfGroups } from './groups.ts';
import { matchAll } from './matching.ts';

// How campaigns' selections refer to folders, tags and channels. The draft and what is published have one each.

const COLUMNS = ['audience', 'published_audience'] as const;

interface Selected {
  id: number;
  column: (typeof COLUMNS)[number];
  audience: Audience;
}

async function selections({ db }: Context): Promise<Selected[]> {
  const found: Selected[] = [];
  for (const column of COLUMNS) {
    const rows = db.selectFrom('campaigns').select(['id', `${column} as json`]);
    for (const { id, json } of await rows.where(column, 'like', '%"selection"%').execute())
      found.push({ id, column, audience: parseAudience(json) as Audience });
  }
  return found;
}

async function selecting(context: Context, test: (selection: Scope) => boolean): ReturnType<Link> {
  const all = await selections(context);
  return { campaigns: all.filter(({ audience }) => test(audience.selection ?? {})).map(({ id }) => id) };
}

function naming(table: 'tags' | 'channels', column: string): Link {
  return async (context, ids) => {
    const items = await context.db.selectFrom(table).select('name').where('id', 'in', ids).execute();
    return selecting(context, ({ filter = '' }) => {
      const parsed = filter.trim() ? parseFilter(filter) : [];
      return items.some(({ name }) => refersTo(parsed, { column, name }));
    });
  };
}

const reachingDevices: Link = async ({ db }, ids) => ({
  campaigns: await idsOf(
    db.selectFrom('campaign_devices').select('campaign_id as id').distinct().where('device_id', 'in', ids),
  ),
});

export const campaignLinks: Links = {
  devices: [reachingDevices],
  groups: [campaignsOfGroups],
  folders: [(context, ids) => selecting(context, ({ folder = 0 }) => ids.includes(folder))],
  accountTags: [naming('tags', 'tags')],
  channels: [naming('channels', 'channel')],
};

export async function rewriteSelections(context: Context, rewrite: (filter: string) => string): Promise<void> {
  // Whatever differs after the renaming is then its doing, and not that of a screen that has just gone offline.
  await matchAll(context, context.actor.account.id);
  const ids = new Set<number>();
  for (const { id, column, audience } of await selections(context)) {
    const before = audience.selection?.filter;
    const filter = before?.trim() ? rewrite(before) : before;
    if (filter === before) continue;
    const json = JSON.stringify({ ...audience, selection: { ...audience.selection, filter } });
    await context.db.updateTable('campaigns').set(column, json).where('id', '=', id).execute();
    ids.add(id);
  }
  if (ids.size > 0) await emit(context, 'campaigns.changed', { ids: [...ids] });
}
