import { DEFAULT_SECONDS } from '#contract/content.ts';
import type { Hours } from '#contract/schemas/hours.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import { measurer, type PlayedContent } from '#domain/play-lengths.ts';
import { isValidOn } from '#domain/playback.ts';
import { referencesOfLayout } from '#domain/references.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';
import { fallsOn } from './item-hours.ts';

export interface Length {
  seconds: number;
  /** It has a video of unknown length, and so is longer. */
  open: boolean;
  /** It leads back to a playlist that it is in. */
  loops: boolean;
}

const NOTHING: Length = { seconds: 0, open: false, loops: false };

export function totalOf(lengths: Length[]): Length {
  return {
    seconds: lengths.reduce((sum, { seconds }) => sum + seconds, 0),
    open: lengths.some(({ open }) => open),
    loops: lengths.some(({ loops }) => loops),
  };
}

/**
 * Gives how long an item of the playlist `ownId` plays today. What is deleted, skipped or not valid takes no time, nor
 * does what `inHours` denies: unless that is given, an item that has no hours today.
 */
export function lengthsIn(
  content: PlayedContent,
  ownId: number,
  today: string,
  inHours = (hours: Hours): boolean => fallsOn(hours, today),
): (item: PlaylistItem) => Length {
  const media = new Map(content.media.map((item) => [item.id, item]));
  const playlists = new Map(content.playlists.map((item) => [item.id, item]));
  const layouts = new Map(content.layouts?.map((item) => [item.id, item]));
  const { hasNothingToPlay } = measurer(content, { allows: (item) => isValidOn(item, today), inHours });
  const LOOP = { ...NOTHING, loops: true };
  const known = new Map([[ownId, LOOP]]);

  function ofPlaylist(id: number): Length {
    if (!known.has(id)) {
      known.set(id, LOOP);
      known.set(id, totalOf(playlists.get(id)?.items.map(lengthOf) ?? []));
    }
    return known.get(id) as Length;
  }

  function atAnyTime({ media_id, playlist_id, layout_id, duration }: PlaylistItem): Length {
    if (playlist_id !== null) return ofPlaylist(playlist_id);
    const layout = layouts.get(layout_id ?? 0);
    if (layout) {
      const { loops } = totalOf(referencesOfLayout(layout).playlists?.map(ofPlaylist) ?? []);
      return { seconds: hasNothingToPlay(layout) ? 0 : (duration ?? DEFAULT_SECONDS), open: false, loops };
    }
    const item = media.get(media_id ?? 0);
    if (!item || !isValidOn(item, today) || isSkippedPage(content, item)) return NOTHING;
    const each = duration ?? (item.kind === 'video' ? item.duration : DEFAULT_SECONDS);
    return { ...NOTHING, seconds: (each ?? 0) * (item.kind === 'pdf' ? item.files.length : 1), open: each === null };
  }

  function lengthOf(item: PlaylistItem): Length {
    const length = atAnyTime(item);
    return inHours(item) ? length : { ...NOTHING, loops: length.loops };
  }
  return lengthOf;
}

/** `m:ss`, or `h:mm:ss`. */
export function displayLength({ seconds, open }: Pick<Length, 'seconds' | 'open'>): string {
  const whole = Math.round(seconds);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].slice(whole < 3600 ? 1 : 0);
  return (open ? '≥ ' : '') + parts.map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':');
}
