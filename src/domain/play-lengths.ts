import { SECOND } from '#contract/constants.ts';
import { DEFAULT_SECONDS } from '#contract/content.ts';
import type { Hours } from '#contract/schemas/hours.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Content, Playable, StoredFile } from '#contract/schemas/publication.ts';
import { referencesOfLayout } from './references.ts';
import { isSkippedPage } from './skipped-pages.ts';
import { kindOf } from './zones.ts';

export type PublishedLayout = Content['layouts'][number];
export type PlayedContent = Pick<Content, 'playlists' | 'media' | 'skipped_pages'> & Partial<Pick<Content, 'layouts'>>;

/** What a zone plays: one media item, or a playlist. */
export type Root = Pick<PlaylistItem, 'media_id' | 'playlist_id'>;

/** What may play on one device at one moment. */
export interface PlayFilter {
  allows(media: Playable): boolean;
  /** Without it, items' hours set no limit. */
  inHours?(hours: Hours): boolean;
  /** A video's length in seconds, where it is known better than the content has it. */
  lengthOf?(media: Playable): number | undefined;
}

/** An item with its length in milliseconds, which is never 0, and the number of media and layouts that it plays. */
export type Part = { length: number; count: number } & (
  | { media: Playable; transition: PlaylistItem['transition']; pages: (StoredFile | undefined)[] }
  | { layout: PublishedLayout; transition: PlaylistItem['transition'] }
  | { parts: Part[]; shuffle: boolean }
);

/** A part is undefined if nothing of it may play. */
interface Measurer {
  ofRoot(root: Root): Part | undefined;
  ofItems(items: PlaylistItem[]): Part | undefined;
  hasNothingToPlay(layout: Pick<Canvas, 'zones'>): boolean;
}

/** Each playlist is measured once, however often it is nested. */
export function measurer(content: PlayedContent, { allows, inHours, lengthOf }: PlayFilter): Measurer {
  const mediaById = new Map(content.media.map((item) => [item.id, item]));
  const playlists = new Map(content.playlists.map((item) => [item.id, item]));
  const layouts = new Map(content.layouts?.map((item) => [item.id, item]));
  const measured = new Map<number, Part | undefined>();
  const milliseconds = (seconds?: number | null): number =>
    Math.max(1, Math.round((seconds || DEFAULT_SECONDS) * SECOND));

  function ofItem(item: PlaylistItem): Part | undefined {
    const { duration, transition } = item;
    if (inHours && !inHours(item)) return undefined;
    const layout = layouts.get(item.layout_id ?? 0);
    if (layout)
      return hasNothingToPlay(layout) ? undefined : { length: milliseconds(duration), count: 1, layout, transition };
    const media = mediaById.get(item.media_id ?? 0);
    if (!media) return ofPlaylist(item.playlist_id ?? 0);
    const pages = media.kind === 'web' ? [undefined] : media.files;
    if (pages.length === 0 || isSkippedPage(content, media) || !allows(media)) return undefined;
    const own = media.kind === 'video' ? (lengthOf?.(media) ?? media.duration) : null;
    return { length: milliseconds(duration || own) * pages.length, count: 1, media, transition, pages };
  }

  function ofItems(items: PlaylistItem[], shuffle = false): Part | undefined {
    const parts = items.flatMap((item) => ofItem(item) ?? []);
    const total = (field: 'length' | 'count'): number => parts.reduce((sum, part) => sum + part[field], 0);
    return parts.length > 0 ? { length: total('length'), count: total('count'), parts, shuffle } : undefined;
  }

  function ofPlaylist(id: number): Part | undefined {
    const playlist = playlists.get(id);
    if (!playlist || measured.has(id)) return measured.get(id);
    // A playlist that holds itself finds nothing there, also by way of a layout.
    measured.set(id, undefined);
    measured.set(id, ofItems(playlist.items, playlist.shuffle));
    return measured.get(id);
  }

  function ofRoot({ media_id, playlist_id }: Root): Part | undefined {
    return ofItem({ media_id, playlist_id, duration: null, transition: 'none' });
  }

  function hasNothingToPlay({ zones }: Pick<Canvas, 'zones'>): boolean {
    const filled = zones.filter((zone) => zone.kind !== 'web' || !isSkippedPage(content, zone));
    if (zones.length === 0 || !filled.every((zone) => kindOf(zone)?.mediaOnly)) return false;
    const { media = [], playlists = [] } = referencesOfLayout({ zones });
    return !media.some((media_id) => ofRoot({ media_id, playlist_id: null })) && !playlists.some(ofPlaylist);
  }

  return { ofRoot, ofItems, hasNothingToPlay };
}
