import type { Canvas } from '#contract/schemas/layout.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Playable, Publication, StoredFile } from '#contract/schemas/publication.ts';
import {
  measurer,
  type Part,
  type PlayedContent,
  type PlayFilter,
  type PublishedLayout,
  type Root,
} from './play-lengths.ts';
import { mix, shuffled } from './shuffle.ts';

/** A campaign among a playlist's items. Its ids are those of its own publication, not of the channel's. */
export interface Rotation {
  id: number;
  every: number;
  publication: Publication;
}

/** One thing on the screen for a while: an image, a video, a web page, one page of a PDF, or a layout. */
export type Slide = {
  transition: PlaylistItem['transition'];
  /** In milliseconds from the playlist's origin, so the offset within the slide is the time less this. */
  start: number;
  /** When to look again. */
  end: number;
  /** The start of its play: its own, or that of its PDF's first page. */
  playStart: number;
  campaign?: Rotation;
} & (
  | {
      media: Playable;
      /** Undefined for a web page. */
      file: StoredFile | undefined;
      layout?: undefined;
    }
  | { layout: PublishedLayout; media?: undefined; file?: undefined }
);

export interface PlaybackRules extends PlayFilter {
  /** Decides the order of shuffled playlists. */
  seed?: number;
  /** After every so many of the zone's own items, each plays all of its own. */
  rotations?: Rotation[];
}

/** `today` is a date by the device's own calendar. Both ends of the validity are included. */
export function isValidOn(
  { valid_from, valid_until }: Pick<Playable, 'valid_from' | 'valid_until'>,
  today: string,
): boolean {
  return (valid_from ?? today) <= today && today <= (valid_until ?? today);
}

/** Tells media apart, and also the versions of one item that two publications may hold. */
export function versionOf({ id, files, url }: Playable): string {
  return `${id}/${files[0]?.hash ?? url}`;
}

function inOrder({ parts, shuffle }: Extract<Part, { parts: Part[] }>, start: number, seed: number): Part[] {
  return shuffle ? shuffled(parts, mix(seed, start)) : parts;
}

/** The slide at `time` of a part that begins at `start`. */
function slideWithin(part: Part, start: number, time: number, seed: number): Slide {
  if ('layout' in part)
    return { layout: part.layout, transition: part.transition, start, end: start + part.length, playStart: start };
  if ('media' in part) {
    const { media, transition, pages } = part;
    const each = part.length / pages.length;
    const page = Math.floor((time - start) / each);
    const from = start + page * each;
    return { media, file: pages[page], transition, start: from, end: from + each, playStart: start };
  }
  let reached = start;
  const inner = inOrder(part, start, seed).find(({ length }) => {
    if (time < reached + length) return true;
    reached += length;
    return false;
  });
  return slideWithin(inner as Part, reached, time, mix(seed, 1));
}

/** When a part that begins at `start` has played so many items. */
function timeAfter(items: number, part: Part, start: number, seed: number): number {
  if (items === 0) return start;
  let [left, reached] = [items, start];
  for (const inner of 'parts' in part ? inOrder(part, start, seed) : [part]) {
    if (left < inner.count) return timeAfter(left, inner, reached, mix(seed, 1));
    left -= inner.count;
    reached += inner.length;
  }
  return reached;
}

/** The highest whole number that passes, where the lowest does. */
function highest(lowest: number, most: number, passes: (value: number) => boolean): number {
  let [low, high] = [lowest, most];
  while (low < high) {
    const middle = low + Math.ceil((high - low) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The items are counted from the origin, across rounds. Campaigns that are due together follow one another. */
function slideAmong(own: Part, joining: { campaign: Rotation; part: Part }[], time: number, seed: number): Slide {
  const addedBy = (items: number): number =>
    joining.reduce((sum, { campaign, part }) => sum + Math.floor(items / campaign.every) * part.length, 0);
  const alone = Math.floor(time / own.length);
  const round = highest(
    Math.min(0, alone),
    Math.max(0, alone),
    (one) => one * own.length + addedBy(one * own.count) <= time,
  );
  const [start, before] = [round * own.length, round * own.count];
  const index = highest(0, own.count - 1, (one) => timeAfter(one, own, start, seed) + addedBy(before + one) <= time);

  const shift = addedBy(before + index);
  let reached = timeAfter(index + 1, own, start, seed) + shift;
  for (const { campaign, part } of time < reached ? [] : joining) {
    if ((before + index + 1) % campaign.every !== 0) continue;
    if (time < reached + part.length) return { ...slideWithin(part, reached, time, seed), campaign };
    reached += part.length;
  }
  const slide = slideWithin(own, start, time - shift, seed);
  return { ...slide, start: slide.start + shift, end: slide.end + shift, playStart: slide.playStart + shift };
}

/**
 * What plays `time` milliseconds from the origin, round and round; undefined if nothing may. A nested playlist plays
 * whole, and a shuffled one in a new order each time round. Every screen that asks the same gets the same.
 */
export function slideAt(content: PlayedContent, root: Root, rules: PlaybackRules, time: number): Slide | undefined {
  const whole = measurer(content, rules).ofRoot(root);
  if (!whole) return undefined;
  const { seed = 0, rotations = [] } = rules;
  const at = Math.floor(time);
  const joining = rotations.flatMap((campaign) => {
    const part = measurer(campaign.publication, rules).ofItems(campaign.publication.items ?? []);
    return part ? { campaign, part } : [];
  });
  if (joining.length > 0) return slideAmong(whole, joining, at, seed);
  // Before the origin, the rounds are counted backwards.
  const within = at < 0 ? (whole.length + (at % whole.length)) % whole.length : at % whole.length;
  return slideWithin(whole, at - within, at, seed);
}

/** Whether a layout is all media and web pages, of which none may play. One with no zones is meant to be a plain colour. */
export function hasNothingToPlay(
  layout: Pick<Canvas, 'zones'>,
  content: PlayedContent,
  allows: PlayFilter['allows'],
  inHours?: PlayFilter['inHours'],
): boolean {
  return measurer(content, { allows, inHours }).hasNothingToPlay(layout);
}
