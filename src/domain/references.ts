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
  }));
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

/** The playlists and media that these lead to, however deeply nested. */
export function contentUsedBy(
  references: References,
  content: Pick<Content, 'playlists' | 'media'>,
): Pick<Content, 'playlists' | 'media'> {
  const [playlistIds, mediaIds] = [new Set(references.playlists), new Set(references.media)];
  // A set is walked with whatever is added on the way.
  for (const id of playlistIds) {
    for (const { playlist_id, media_id } of content.playlists.find((one) => one.id === id)?.items ?? []) {
      if (playlist_id) playlistIds.add(playlist_id);
      if (media_id) mediaIds.add(media_id);
    }
  }
  return {
    playlists: content.playlists.filter(({ id }) => playlistIds.has(id)),
    media: content.media.filter(({ id }) => mediaIds.has(id)),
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
