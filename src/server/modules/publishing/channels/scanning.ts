import type { Layout } from '#contract/schemas/layout.ts';
import { type References, referencesOfChannel, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import { LARGE_COLUMNS } from '#server/kernel/files/record-quota.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { batchesBySize } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashOf, pagesOf } from '#server/modules/library/index.ts';
import { rulesOf } from './rules.ts';

export type Scanned = 'channels' | 'layouts' | 'playlists';

/** What publishing needs to know of one version of an item, without what it holds. */
export interface Outline {
  item_id: number;
  name: string;
  version: number;
  size: number;
  contentHash: string;
  references: References;
  pages?: string[];
}

/** By id. */
export type Followed = Record<'layouts' | 'playlists', Map<number, Outline>>;

/** An item was saved between two reads. It cannot happen under the account's lock. */
export class ChangedMeanwhile extends Error {}

type Read = Pick<Outline, 'item_id' | 'name' | 'version' | 'references' | 'pages'> & { frozen: object };

const READERS: Record<Scanned, (platform: Platform, ids: number[]) => Promise<Read[]>> = {
  channels: async ({ db }, ids) =>
    (await db.selectFrom('channels').selectAll().where('id', 'in', ids).execute()).map((row) => {
      const frozen = rulesOf(row);
      return { item_id: row.id, name: row.name, version: row.version, frozen, references: referencesOfChannel(frozen) };
    }),
  layouts: async ({ db }, ids) =>
    (await db.selectFrom('layouts').selectAll().where('id', 'in', ids).execute()).map((row) => {
      const { id, name, version, width, height, background } = row;
      const frozen = { id, name, width, height, background, zones: JSON.parse(row.zones) as Layout['zones'] };
      const pages = pagesOf({ media: [], layouts: [frozen] });
      return { item_id: id, name, version, frozen, references: referencesOfLayout(frozen), pages };
    }),
  playlists: async ({ db }, ids) =>
    (await db.selectFrom('playlists').selectAll().where('id', 'in', ids).execute()).map((row) => {
      const { id, name, version } = row;
      const frozen = { id, name, shuffle: row.shuffle === 1, items: JSON.parse(row.items) };
      return { item_id: id, name, version, frozen, references: referencesOfPlaylist(frozen) };
    }),
};

/** Reads channels, layouts and playlists. Asked again, it reads only those that have been saved since. */
export class Scanner {
  #known: Record<Scanned, Map<number, Outline>> = { channels: new Map(), layouts: new Map(), playlists: new Map() };

  /** Those that are not in the trash. */
  async outlines(platform: Platform, kind: Scanned, ids: number[]): Promise<Outline[]> {
    const known = this.#known[kind];
    const live: number[] = [];
    for await (const some of batches(ids)) {
      const rows = await platform.db
        .selectFrom(kind)
        .select(['id', 'version', bytesIn(...LARGE_COLUMNS[kind]).as('size')])
        .where('id', 'in', some)
        .where('deleted_at', 'is', null)
        .orderBy('id')
        .execute();
      for await (const batch of batchesBySize(rows.filter(({ id, version }) => known.get(id)?.version !== version))) {
        const unread = batch.map(({ id }) => id);
        for (const { frozen, ...outline } of await READERS[kind](platform, unread)) {
          const content = JSON.stringify(frozen);
          known.set(outline.item_id, { ...outline, size: content.length, contentHash: hashOf(content) });
        }
      }
      live.push(...rows.map(({ id }) => id));
    }
    return live.flatMap((id) => known.get(id) ?? []);
  }

  /** The layouts and playlists that some items lead to. Each is read once, also if they form a circle. */
  async follow(platform: Platform, users: Outline[]): Promise<Followed> {
    const asked = { layouts: new Set<number>(), playlists: new Set<number>() };
    const found: Followed = { layouts: new Map(), playlists: new Map() };
    for (let level = users; level.length > 0; ) {
      const next: Outline[][] = [];
      for (const kind of ['layouts', 'playlists'] as const) {
        const ids = (await referredBy(level, kind)).filter((id) => !asked[kind].has(id));
        for (const id of ids) asked[kind].add(id);
        const outlines = await this.outlines(platform, kind, ids);
        for (const outline of outlines) found[kind].set(outline.item_id, outline);
        next.push(outlines);
      }
      level = next.flat();
    }
    return found;
  }
}

/** The ids of one section that some items refer to, in order. */
export async function referredBy(users: Outline[], section: keyof References): Promise<number[]> {
  const ids = new Set<number>();
  for await (const batch of batchesBySize(users))
    for (const { references } of batch) for (const id of references[section] ?? []) ids.add(id);
  return [...Uint32Array.from(ids).sort()];
}

/** The frozen JSON of a few items, in their order. */
export async function contentsOf(
  platform: Platform,
  kind: Scanned,
  outlines: Pick<Outline, 'item_id' | 'version'>[],
): Promise<string[]> {
  const ids = outlines.map(({ item_id }) => item_id);
  const rows = new Map((await READERS[kind](platform, ids)).map((row) => [row.item_id, row]));
  return outlines.map(({ item_id, version }) => {
    const row = rows.get(item_id);
    if (row?.version !== version) throw new ChangedMeanwhile();
    return JSON.stringify(row.frozen);
  });
}
