import { DEFAULT_SECONDS } from '#contract/content.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Content } from '#contract/schemas/publication.ts';
import { isValidOn } from '#domain/playback.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';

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

/** Gives how long an item of the playlist `ownId` plays today. What is deleted, skipped or not valid takes no time. */
export function lengthsIn(
  content: Pick<Content, 'media' | 'playlists' | 'skipped_pages'>,
  ownId: number,
  today: string,
): (item: PlaylistItem) => Length {
  const media = new Map(content.media.map((item) => [item.id, item]));
  const playlists = new Map(content.playlists.map((item) => [item.id, item]));
  const LOOP = { ...NOTHING, loops: true };
  const known = new Map([[ownId, LOOP]]);

  return function lengthOf({ media_id, playlist_id, duration }): Length {
    if (playlist_id !== null) {
      if (!known.has(playlist_id)) {
        known.set(playlist_id, LOOP);
        known.set(playlist_id, totalOf(playlists.get(playlist_id)?.items.map(lengthOf) ?? []));
      }
      return known.get(playlist_id) as Length;
    }
    const item = media.get(media_id ?? 0);
    if (!item || !isValidOn(item, today) || isSkippedPage(content, item)) return NOTHING;
    const each = duration ?? (item.kind === 'video' ? item.duration : DEFAULT_SECONDS);
    return { ...NOTHING, seconds: (each ?? 0) * (item.kind === 'pdf' ? item.files.length : 1), open: each === null };
  };
}

/** `m:ss`, or `h:mm:ss`. */
export function displayLength({ seconds, open }: Pick<Length, 'seconds' | 'open'>): string {
  const whole = Math.round(seconds);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].slice(whole < 3600 ? 1 : 0);
  return (open ? '≥ ' : '') + parts.map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':');
}
