import type { ContentSection } from '#contract/content.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { Playlist } from '#contract/schemas/playlist.ts';
import type { Rules } from '#contract/schemas/schedule.ts';

/** Ids by section, each once. */
export type References = Partial<Record<ContentSection, number[]>>;

function distinct(ids: (number | null | undefined)[]): number[] {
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
  return heldBy(zones);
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
