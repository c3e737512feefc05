import type { ContentSection } from '#contract/content.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { Playlist } from '#contract/schemas/playlist.ts';
import type { Rules } from '#contract/schemas/schedule.ts';

/** Ids by section, each once. */
export type References = Partial<Record<ContentSection | 'fonts', number[]>>;

function distinct(ids: unknown[]): number[] {
  return [...new Set(ids)].filter((id) => typeof id === 'number');
}

function heldBy(holders: object[]): References {
  const fields = holders as { media_id?: number | null; playlist_id?: number | null }[];
  return {
    media: distinct(fields.map(({ media_id }) => media_id)),
    playlists: distinct(fields.map(({ playlist_id }) => playlist_id)),
  };
}

export function referencesOfPlaylist({ items }: Pick<Playlist, 'items'>): References {
  return heldBy(items);
}

export function referencesOfLayout({ zones }: Pick<Canvas, 'zones'>): References {
  return { ...heldBy(zones), fonts: distinct(zones.map((zone) => 'font' in zone && zone.font)) };
}

export function referencesOfChannel({ layout_id, schedules, overrides }: Rules): References {
  return {
    layouts: distinct([
      layout_id,
      ...schedules.map((schedule) => schedule.schedule_layout_id),
      ...overrides.map((override) => override.override_layout_id),
    ]),
  };
}

/** Zones without what `has` denies: those of media and playlists are left empty, and lettering takes the standard font. */
export function withoutMissing(zones: Zone[], has: (kind: keyof References, id: number) => boolean): Zone[] {
  return zones.map((zone) => {
    if (zone.kind === 'media' && zone.media_id && !has('media', zone.media_id)) return { ...zone, media_id: null };
    if (zone.kind === 'playlist' && zone.playlist_id && !has('playlists', zone.playlist_id))
      return { ...zone, playlist_id: null };
    if ('font' in zone && typeof zone.font === 'number' && !has('fonts', zone.font)) return { ...zone, font: 'sans' };
    return zone;
  });
}
