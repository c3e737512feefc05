import { SECOND } from '#contract/constants.ts';
import { DEFAULT_SECONDS } from '#contract/content.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Content, Playable, StoredFile } from '#contract/schemas/publication.ts';
import { referencesOfLayout } from './references.ts';
import { mix, shuffled } from './shuffle.ts';
import { isSkippedPage } from './skipped-pages.ts';
import { kindOf } from './zones.ts';

/** One thing on the screen for a while: an image, a video, a web page, or one page of a PDF. */
export interface Slide {
  media: Playable;
  /** Undefined for a web page. */
  file: StoredFile | undefined;
  transition: PlaylistItem['transition'];
  /** In milliseconds from the playlist's origin, so the offset within the slide is the time less this. */
  start: number;
  /** When to look again. */
  end: number;
  /** The start of its play: its own, or that of its PDF's first page. */
  playStart: number;
}

/** What a zone plays: one media item, or a playlist. */
export type Root = Pick<PlaylistItem, 'media_id' | 'playlist_id'>;

export interface PlaybackRules {
  allows(media: Playable): boolean;
  /** Decides the order of shuffled playlists. */
  seed?: number;
  /** A video's length in seconds, where it is known better than the content has it. */
  lengthOf?(media: Playable): number | undefined;
}

/** An item with its length in milliseconds, which is never 0. */
type Part = { length: number } & (
  | { media: Playable; transition: Slide['transition']; pages: (StoredFile | undefined)[] }
  | { parts: Part[]; shuffle: boolean }
);

/** `today` is a date by the device's own calendar. Both ends of the validity are included. */
export function isValidOn(
  { valid_from, valid_until }: Pick<Playable, 'valid_from' | 'valid_until'>,
  today: string,
): boolean {
  return (valid_from ?? today) <= today && today <= (valid_until ?? today);
}

/** Undefined if nothing may play. Each playlist is measured once, however often it is nested. */
function measure(
  content: Pick<Content, 'playlists' | 'media'>,
  root: Root,
  { allows, lengthOf }: PlaybackRules,
): Part | undefined {
  const mediaById = new Map(content.media.map((item) => [item.id, item]));
  const playlists = new Map(content.playlists.map((item) => [item.id, item]));
  const measured = new Map<number, Part | undefined>();

  function ofItem({ media_id, playlist_id, duration, transition }: PlaylistItem): Part | undefined {
    const media = mediaById.get(media_id ?? 0);
    if (!media) return ofPlaylist(playlist_id ?? 0);
    const pages = media.kind === 'web' ? [undefined] : media.files;
    if (pages.length === 0 || !allows(media)) return undefined;
    const own = media.kind === 'video' ? (lengthOf?.(media) ?? media.duration) : null;
    const each = Math.max(1, Math.round((duration || own || DEFAULT_SECONDS) * SECOND));
    return { length: each * pages.length, media, transition, pages };
  }

  function ofPlaylist(id: number): Part | undefined {
    const playlist = playlists.get(id);
    if (!playlist || measured.has(id)) return measured.get(id);
    // A playlist that holds itself finds nothing there.
    measured.set(id, undefined);
    const parts = playlist.items.flatMap((item) => ofItem(item) ?? []);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (length > 0) measured.set(id, { length, parts, shuffle: playlist.shuffle });
    return measured.get(id);
  }

  return ofItem({ ...root, duration: null, transition: 'none' });
}

/** The slide at `time` of a part that begins at `start`. */
function slideWithin(part: Part, start: number, time: number, seed: number): Slide {
  if ('media' in part) {
    const { media, transition, pages } = part;
    const each = part.length / pages.length;
    const page = Math.floor((time - start) / each);
    const from = start + page * each;
    return { media, file: pages[page], transition, start: from, end: from + each, playStart: start };
  }
  let reached = start;
  const inner = (part.shuffle ? shuffled(part.parts, mix(seed, start)) : part.parts).find(({ length }) => {
    if (time < reached + length) return true;
    reached += length;
    return false;
  });
  return slideWithin(inner as Part, reached, time, mix(seed, 1));
}

/**
 * What plays `time` milliseconds from the origin, round and round; undefined if nothing may. A nested playlist plays
 * whole, and a shuffled one in a new order each time round. Every screen that asks the same gets the same.
 */
export function slideAt(
  content: Pick<Content, 'playlists' | 'media'>,
  root: Root,
  rules: PlaybackRules,
  time: number,
): Slide | undefined {
  const whole = measure(content, root, rules);
  if (!whole) return undefined;
  const at = Math.floor(time);
  // Before the origin, the rounds are counted backwards.
  const within = at < 0 ? (whole.length + (at % whole.length)) % whole.length : at % whole.length;
  return slideWithin(whole, at - within, at, rules.seed ?? 0);
}

/** Whether a layout is all media and web pages, of which none may play. One with no zones is meant to be a plain colour. */
export function hasNothingToPlay(
  { zones }: Pick<Canvas, 'zones'>,
  content: Pick<Content, 'playlists' | 'media' | 'skipped_pages'>,
  allows: (media: Playable) => boolean,
): boolean {
  const filled = zones.filter((zone) => zone.kind !== 'web' || !isSkippedPage(content, zone));
  if (zones.length === 0 || !filled.every((zone) => kindOf(zone)?.mediaOnly)) return false;
  const { media = [], playlists = [] } = referencesOfLayout({ zones });
  const roots = [
    ...media.map((media_id) => ({ media_id, playlist_id: null })),
    ...playlists.map((playlist_id) => ({ media_id: null, playlist_id })),
  ];
  return roots.every((root) => !measure(content, root, { allows }));
}
