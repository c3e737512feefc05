import type { Selectable } from 'kysely';
import { PLUGINS } from '#contract/plugins.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Content, Playable } from '#contract/schemas/publication.ts';
import { type References, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { loadItems } from '#server/kernel/sections/listing.ts';
import { layoutsSection } from '../layouts/section.ts';
import { skippedPagesOf } from '../pages/faults.ts';
import { playlistsSection } from '../playlists/section.ts';
import { loadFiled } from './description.ts';
import { liveKeys } from './sources.ts';

function merged(all: References[], section: keyof References): number[] {
  return [...new Set(all.flatMap((references) => references[section] ?? []))].sort((a, b) => a - b);
}

/** Follows the items of one section that lead to more of it. Each is loaded once, also if they form a circle. */
async function follow(
  references: References[],
  section: 'layouts' | 'playlists',
  load: (ids: number[]) => Promise<References[]>,
): Promise<void> {
  const asked = new Set<number>();
  for (
    let ids = merged(references, section);
    ids.length > 0;
    ids = merged(references, section).filter((id) => !asked.has(id))
  ) {
    for (const id of ids) asked.add(id);
    references.push(...(await load(ids)));
  }
}

export function playableOf({ filed, row }: { filed: Filed; row: Selectable<Tables['media']> }): Playable {
  const { id, name, kind, url, duration, valid_from, valid_until } = row;
  return { id, name, kind, url, duration, tags: filed.tags, valid_from, valid_until, files: JSON.parse(row.files) };
}

interface Resolved {
  content: Content;
  /** Hashes, by media id. */
  thumbnails: Map<number, string>;
  /** Of the media that are not ready. */
  statuses: Map<number, Media['status']>;
  /** Their keys. */
  sources: string[];
}

/** Some items with all that they use, in an order that depends on nothing else. */
export async function resolveContent(context: Context, roots: References): Promise<Resolved> {
  const content: Content = { layouts: [], playlists: [], media: [] };
  const references = [roots];
  await follow(references, 'layouts', async (ids) => {
    const layouts = await loadItems(context, layoutsSection, ids);
    for (const { id, name, width, height, background, zones } of layouts)
      content.layouts.push({ id, name, width, height, background, zones });
    return layouts.map(referencesOfLayout);
  });
  await follow(references, 'playlists', async (ids) => {
    const playlists = await loadItems(context, playlistsSection, ids);
    for (const { id, name, shuffle, items } of playlists) content.playlists.push({ id, name, shuffle, items });
    return playlists.map(referencesOfPlaylist);
  });

  const thumbnails = new Map<number, string>();
  const statuses: Resolved['statuses'] = new Map();
  for await (const ids of batches(merged(references, 'media'))) {
    for (const { filed, row } of await loadFiled(context, 'media', ids)) {
      const { id } = row;
      content.media.push(playableOf({ filed, row }));
      if (row.thumbnail_hash) thumbnails.set(id, row.thumbnail_hash);
      if (row.status !== 'ready') statuses.set(id, row.status);
    }
  }
  content.media.sort((a, b) => a.id - b.id);
  for await (const ids of batches(merged(references, 'fonts'))) {
    const fonts = context.db.selectFrom('fonts').select(['id', 'hash', 'size', 'type']).where('id', 'in', ids);
    content.fonts = [...(content.fonts ?? []), ...(await fonts.orderBy('id').execute())];
  }
  const skipped = await skippedPagesOf(context, content);
  if (skipped) content.skipped_pages = skipped;
  const items = Object.fromEntries(PLUGINS.map((plugin) => [plugin, merged(references, plugin)]));
  return { content, thumbnails, statuses, sources: await liveKeys(context, items) };
}
