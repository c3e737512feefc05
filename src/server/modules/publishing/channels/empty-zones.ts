import type { Zone } from '#contract/schemas/layout.ts';
import type { Content } from '#contract/schemas/publication.ts';
import { isValidOn } from '#domain/playback.ts';
import { referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';

function mediaOf(zone: Zone, content: Content): Set<number> {
  const references = referencesOfLayout({ zones: [zone] });
  const [media, playlists] = [new Set(references.media), new Set(references.playlists)];
  // A set's iterator also reaches what is added meanwhile.
  for (const id of playlists) {
    const inner = referencesOfPlaylist(content.playlists.find((playlist) => playlist.id === id) ?? { items: [] });
    for (const item of inner.media ?? []) media.add(item);
    for (const item of inner.playlists ?? []) playlists.add(item);
  }
  return media;
}

/** The first of some media that `content` lacks without which one of its zones has nothing to play today. */
export function emptiedBy<Item extends { id: number }>(
  content: Content,
  missing: Item[],
  today: string,
): Item | undefined {
  if (missing.length === 0) return undefined;
  const playing = content.media.filter((item) => isValidOn(item, today));
  const empty = content.layouts
    .flatMap(({ zones }) => zones.map((zone) => mediaOf(zone, content)))
    .filter((shown) => !playing.some(({ id }) => shown.has(id)));
  return missing.find(({ id }) => empty.some((shown) => shown.has(id)));
}
