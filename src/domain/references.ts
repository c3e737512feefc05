import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { Playlist, PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Content } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import type { MapId, ReferredSection } from './zone-kind.ts';
import { hasLettering, kindOf } from './zones.ts';

/** Ids by section, each once. */
export type References = Partial<Record<ReferredSection, number[]>>;

/** Gives the id to store in place of this one, or null for an item that is gone. */
type Replace = (section: ReferredSection, id: number) => number | null;

function keepingNull(replace: Replace): MapId {
  return (section, id) => (id ? replace(section, id) : null);
}

/** The same zones with other ids. A font that is gone leaves the standard one, and a layout no interaction. */
export function replaceInZones(zones: Zone[], replace: Replace): Zone[] {
  return zones.map((zone) => {
    const changed = { ...zone, ...kindOf(zone)?.mapReferences(zone, keepingNull(replace)) } as Zone;
    if (hasLettering(changed) && typeof changed.font === 'number')
      changed.font = replace('fonts', changed.font) ?? 'sans';
    if (zone.interaction) {
      const layout_id = replace('layouts', zone.interaction.layout_id);
      changed.interaction = layout_id === null ? undefined : { ...zone.interaction, layout_id };
    }
    return changed;
  });
}

/** The same items of a playlist with other ids. */
export function replaceInItems(items: PlaylistItem[], replace: Replace): PlaylistItem[] {
  const map = keepingNull(replace);
  return items.map((item) => ({
    ...item,
    media_id: map('media', item.media_id),
    playlist_id: map('playlists', item.playlist_id),
    ...(item.layout_id && { layout_id: map('layouts', item.layout_id) ?? undefined }),
  }));
}

/** The items of a playlist without those that `has` denies. */
export function withoutMissingItems(
  items: PlaylistItem[],
  has: (section: ReferredSection, id: number) => boolean,
): PlaylistItem[] {
  return replaceInItems(items, (section, id) => (has(section, id) ? id : null)).filter(
    ({ media_id, playlist_id, layout_id }) => media_id || playlist_id || layout_id,
  );
}

/** Zones without what `has` denies. */
export function withoutMissing(zones: Zone[], has: (section: ReferredSection, id: number) => boolean): Zone[] {
  return replaceInZones(zones, (section, id) => (has(section, id) ? id : null));
}

/** The ids that `visit` asks about. */
function collect(visit: (replace: Replace) => void): References {
  const found = new Map<ReferredSection, Set<number>>();
  visit((section, id) => {
    found.set(section, (found.get(section) ?? new Set<number>()).add(id));
    return id;
  });
  return Object.fromEntries([...found].map(([section, ids]) => [section, [...ids]]));
}

export function referencesOfLayout({ zones }: Pick<Canvas, 'zones'>): References {
  return collect((replace) => replaceInZones(zones, replace));
}

export function referencesOfPlaylist({ items }: Pick<Playlist, 'items'>): References {
  return collect((replace) => replaceInItems(items, replace));
}

/** The playlists and media that these lead to, however deeply nested, and the layouts that are items of those playlists. */
export function contentUsedBy(
  references: References,
  { playlists, media, layouts = [] }: Pick<Content, 'playlists' | 'media'> & Partial<Pick<Content, 'layouts'>>,
): Pick<Content, 'playlists' | 'media' | 'layouts'> {
  const [playlistIds, mediaIds] = [new Set<number>(), new Set<number>()];
  const layoutIds = new Set<number>();
  function add(found: References): void {
    for (const id of found.playlists ?? []) playlistIds.add(id);
    for (const id of found.media ?? []) mediaIds.add(id);
  }
  add(references);
  // A set is walked with whatever is added on the way.
  for (const id of playlistIds) {
    const found = referencesOfPlaylist(playlists.find((one) => one.id === id) ?? { items: [] });
    add(found);
    for (const layout of layouts)
      if (found.layouts?.includes(layout.id) && layoutIds.add(layout.id)) add(referencesOfLayout(layout));
  }
  return {
    playlists: playlists.filter(({ id }) => playlistIds.has(id)),
    media: media.filter(({ id }) => mediaIds.has(id)),
    layouts: layouts.filter(({ id }) => layoutIds.has(id)),
  };
}

export function referencesOfChannel({ layout_id, schedules, overrides }: Rules): References {
  const ids = [
    layout_id,
    ...schedules.map((schedule) => schedule.schedule_layout_id),
    ...overrides.map((override) => override.override_layout_id),
  ];
  return { layouts: [...new Set(ids)].filter((id) => typeof id === 'number') };
}
