import { MINUTE } from '#contract/constants.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import { measurer, type PlayedContent, type PlayFilter } from './play-lengths.ts';

/** A campaign that takes the whole screen. */
export interface Interrupter {
  id: number;
  /** In minutes. */
  every: number;
  /** When today's hours began. */
  since: number;
  /** Of its items, in milliseconds. */
  length: number;
}

/** One interruption. It includes its start and excludes its end. */
export interface Turn {
  campaign_id: number;
  start: number;
  end: number;
}

/** The place of the zone that campaigns join: the largest with a playlist that has something to play, and of equals the foremost. */
export function rotationZoneOf(
  { zones }: Pick<Canvas, 'zones'>,
  content: PlayedContent,
  filter: PlayFilter,
): number | undefined {
  const { ofRoot } = measurer(content, filter);
  let largest: { place: number; area: number } | undefined;
  for (const [place, zone] of zones.entries()) {
    const area = zone.width * zone.height;
    if (zone.kind !== 'playlist' || (largest && area < largest.area)) continue;
    if (ofRoot({ media_id: null, playlist_id: zone.playlist_id })) largest = { place, area };
  }
  return largest?.place;
}

/**
 * The turns up to the first that starts after `now`. Each campaign is due when its hours begin and each `every` minutes from
 * then. Of those that wait, the one that has waited longest is next. What falls due while it waits or plays is dropped.
 */
export function turnsUntil(interrupters: Interrupter[], now: number): Turn[] {
  const waiting = interrupters.map((one) => ({ ...one, due: one.since }));
  const turns: Turn[] = [];
  let [start, end] = [-Infinity, -Infinity];
  while (waiting.length > 0 && start <= now) {
    const next = waiting.reduce((first, other) => (other.due < first.due ? other : first));
    start = Math.max(end, next.due);
    end = start + next.length;
    turns.push({ campaign_id: next.id, start, end });
    const period = next.every * MINUTE;
    next.due = next.since + Math.ceil((end - next.since) / period) * period;
  }
  return turns;
}

/** For how long turns that are over have held a playlist up since its origin. If it ran on unseen, the same item might always be missed. */
export function timeInterrupted(turns: Turn[], origin: number, now: number): number {
  return turns.reduce((sum, { start, end }) => sum + (end > now ? 0 : Math.max(0, end - Math.max(start, origin))), 0);
}
