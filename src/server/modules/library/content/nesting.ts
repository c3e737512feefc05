import { LIMITS } from '#contract/limits.ts';
import { type Context, meets } from '#server/kernel/gate/actor.ts';
import { invalid, type Refusal } from '#server/kernel/platform/refusal.ts';
import { step } from './uses.ts';

// A playlist contains playlists and layouts, and a layout contains playlists. A layout that another only opens is not
// inside it. What lies in the trash counts, so that restoring it can never close a circle.

type Nested = 'playlists' | 'layouts';
type Depths = Record<Nested, number>;

interface Level {
  section: Nested;
  ids: number[];
}

const FIELDS = { playlists: 'items', layouts: 'zones' };

/** Names one way through the levels, which lead from an item back to itself. What the actor may not see has no name. */
async function circleThrough(context: Context, section: Nested, id: number, between: Level[]): Promise<Refusal> {
  const own = { section, id };
  const circle = [own];
  let inner = own;
  for (const level of between.toReversed()) {
    const users = new Set((await step(context, 'user', { [inner.section]: [inner.id] }))[level.section]);
    inner = { section: level.section, id: level.ids.find((one) => users.has(one)) as number };
    circle.unshift(inner);
  }

  const names: string[] = [];
  let trashed: string | undefined;
  for (const item of [own, ...circle]) {
    const rows = context.db.selectFrom(item.section).select(['name', 'deleted_at']).where('id', '=', item.id);
    const isShown = item === own || meets(context.actor, `view_${item.section}`);
    const row = isShown ? await rows.executeTakeFirst() : undefined;
    names.push(row?.name ?? '…');
    if (row?.deleted_at) trashed = row.name;
  }
  const values = { name: names[0] as string, circle: names.join(' → ') };
  return trashed
    ? invalid(FIELDS[section], 'validation.contains_itself_in_trash', { ...values, trashed })
    : invalid(FIELDS[section], 'validation.contains_itself', values);
}

/**
 * Refuses an item that has come to contain itself, or to be nested too deeply. Call it under the account's lock, once its
 * uses are recorded. Every other item is free of circles, so one that has just appeared runs through this one.
 */
export async function checkNesting(context: Context, section: Nested, id: number): Promise<void> {
  /** The most levels of each kind that lie beyond one. */
  async function depthsBeyond(way: 'used' | 'user', from: Level, passed: Level[]): Promise<Depths> {
    const found = await step(context, way, { [from.section]: from.ids });
    const most = { playlists: 0, layouts: 0 };
    for (const next of from.section === 'playlists' ? (['playlists', 'layouts'] as const) : (['playlists'] as const)) {
      const ids = found[next];
      if (!ids) continue;
      if (next === section && ids.includes(id)) throw await circleThrough(context, section, id, passed);
      const level = { section: next, ids };
      const depths = await depthsBeyond(way, level, [...passed, level]);
      depths[next]++;
      most.playlists = Math.max(most.playlists, depths.playlists);
      most.layouts = Math.max(most.layouts, depths.layouts);
    }
    return most;
  }

  // A circle is met on the way down.
  const below = await depthsBeyond('used', { section, ids: [id] }, []);
  const above = await depthsBeyond('user', { section, ids: [id] }, []);
  const depthOf = (kind: Nested): number => above[kind] + below[kind] + (kind === section ? 1 : 0);
  if (depthOf('playlists') > LIMITS.playlistDepth)
    throw invalid(FIELDS[section], 'validation.playlist_nesting', { max: LIMITS.playlistDepth });
  if (depthOf('layouts') > LIMITS.layoutDepth)
    throw invalid(FIELDS[section], 'validation.layout_nesting', { max: LIMITS.layoutDepth });
}
