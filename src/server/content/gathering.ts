import { PLUGINS } from '#contract/plugins.ts';
import type { Content, StoredFile } from '#contract/schemas/publication.ts';
import { type References, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import type { Context } from '../gate/actor.ts';
import { layoutsSection } from '../layouts/section.ts';
import { batches } from '../platform/batches.ts';
import { playlistsSection } from '../playlists/section.ts';
import { liveKeys } from '../plugins/sources.ts';
import { loadItems } from '../sections/listing.ts';
import { loadFiled } from './description.ts';

function merged(all: References[], section: keyof References): number[] {
  return [...new Set(all.flatMap((references) => references[section] ?? []))].sort((a, b) => a - b);
}

/** Some items with all that they use, in an order that depends on nothing else. `thumbnails` are hashes by media id; `sources` are keys. */
export async function gatherContent(
  context: Context,
  roots: References,
): Promise<{ content: Content; thumbnails: Map<number, string>; sources: string[] }> {
  const layouts = await loadItems(context, layoutsSection, merged([roots], 'layouts'));
  const content: Content = {
    layouts: layouts.map(({ id, name, width, height, background, zones }) => ({
      id,
      name,
      width,
      height,
      background,
      zones,
    })),
    playlists: [],
    media: [],
  };
  const references = [roots, ...layouts.map(referencesOfLayout)];

  const asked = new Set<number>();
  for (
    let ids = merged(references, 'playlists');
    ids.length > 0;
    ids = merged(references, 'playlists').filter((id) => !asked.has(id))
  ) {
    for (const id of ids) asked.add(id);
    for (const { id, name, shuffle, items } of await loadItems(context, playlistsSection, ids)) {
      content.playlists.push({ id, name, shuffle, items });
      references.push(referencesOfPlaylist({ items }));
    }
  }

  const thumbnails = new Map<number, string>();
  for await (const ids of batches(merged(references, 'media'))) {
    for (const { filed, row } of await loadFiled(context, 'media', ids)) {
      const { id, name, kind, url, duration, valid_from, valid_until } = row;
      const files = JSON.parse(row.files) as StoredFile[];
      content.media.push({ id, name, kind, url, duration, tags: filed.tags, valid_from, valid_until, files });
      if (row.thumbnail_hash) thumbnails.set(id, row.thumbnail_hash);
    }
  }
  content.media.sort((a, b) => a.id - b.id);
  for await (const ids of batches(merged(references, 'fonts'))) {
    const fonts = context.db.selectFrom('fonts').select(['id', 'hash', 'size', 'type']).where('id', 'in', ids);
    content.fonts = [...(content.fonts ?? []), ...(await fonts.orderBy('id').execute())];
  }
  const items = Object.fromEntries(PLUGINS.map((plugin) => [plugin, merged(references, plugin)]));
  return { content, thumbnails, sources: await liveKeys(context, items) };
}
