import { DAY, MINUTE } from '#contract/constants.ts';
import type { Publication } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { originKey } from './origins.ts';
import { measurer, type PlayFilter, type PublishedLayout } from './play-lengths.ts';
import { type Claim, claimsAt, type Span, timeline } from './timeline.ts';
import type { Switching } from './timers.ts';

/** What keeps a zone in step with other screens. */
export interface Timing {
  /** When its first item began, in milliseconds since 1970. */
  origin: number;
  /** For shuffling. */
  seed: number;
  /** When it is taken off, if that is known. */
  until?: number;
}

export interface Programme {
  /** The rule that wins, among those that have something to play. */
  claim: Claim;
  on: boolean;
  layout: PublishedLayout | undefined;
  /** The layout that is due has no media that may play. */
  nothingToPlay: boolean;
}

/** The longest that a "screen on" command holds against one span in which the channel has the screen off. */
const BY_HAND_FOR = 7 * DAY;

/** How far back a screen looks for the start of what is scheduled. */
const LOOK_BACK = 35 * DAY;

function playableLayouts(publication: Publication, filter: PlayFilter): PublishedLayout[] {
  const { hasNothingToPlay } = measurer(publication, filter);
  return publication.layouts.filter((layout) => !hasNothingToPlay(layout));
}

/** A rule whose layout is not among these gives way to the next. */
function rulesFor(layouts: PublishedLayout[], { layout_id, schedules, overrides }: Rules): Rules {
  const plays = (screen: Span['screen'], layoutId: number | null): boolean =>
    screen === 'off' || layouts.some(({ id }) => id === layoutId);
  return {
    layout_id,
    schedules: schedules.filter((rule) => plays(rule.schedule_screen, rule.schedule_layout_id)),
    overrides: overrides.filter((rule) => plays(rule.override_screen, rule.override_layout_id)),
  };
}

/** What a publication asks of a screen now. One that was switched on by hand stays on for the rest of that span. */
export function programmeAt(
  publication: Publication,
  timezone: string,
  now: number,
  filter: PlayFilter,
  byHand?: Switching,
): Programme {
  const playable = playableLayouts(publication, filter);
  const wokenAt = byHand?.on && byHand.at <= now && byHand.at > now - BY_HAND_FOR ? byHand.at : undefined;
  const spans = timeline(rulesFor(playable, publication), timezone, wokenAt ?? now, now + 1);
  const { source, source_id, screen, layout_id } = spans[spans.length - 1] as Span;
  const shown = screen === 'on' ? layout_id : publication.layout_id;
  const [due] = claimsAt(rulesFor(publication.layouts, publication), timezone, now) as [Claim];
  return {
    claim: { source, source_id, screen, layout_id },
    on: screen === 'on' || (wokenAt !== undefined && spans.length === 1),
    layout: playable.find(({ id }) => id === shown),
    nothingToPlay:
      due.screen === 'on' && publication.layouts.some((one) => one.id === due.layout_id && !playable.includes(one)),
  };
}

/**
 * The timing of what the scheduled layout plays, by `originKey`. Each counts from when it was published or from when
 * the channel's rules last brought it on, whichever is later. Any screen of the channel finds the same, at any time.
 */
export function timingsAt(
  publication: Publication,
  layout: PublishedLayout,
  timezone: string,
  now: number,
  filter: PlayFilter,
): Map<string, Timing> {
  const playable = playableLayouts(publication, filter);
  const keysOf = new Map(playable.map(({ id, zones }) => [id, zones.map(originKey)]));
  const rules = rulesFor(playable, publication);
  const latestFirst = timeline(rules, timezone, now - LOOK_BACK, now + 1).reverse();
  const nextMinute = now - (now % MINUTE) + MINUTE;
  const [next] = claimsAt(rules, timezone, nextMinute) as [Claim];
  const timings = new Map<string, Timing>();
  for (const key of layout.zones.flatMap((zone) => originKey(zone) ?? [])) {
    const lacksIt = ({ screen, layout_id }: Claim): boolean =>
      screen === 'off' || !keysOf.get(layout_id ?? 0)?.includes(key);
    const without = latestFirst.find(lacksIt);
    // Where a command has lifted an off span, that has no end to count from yet.
    const broughtOn = without === latestFirst[0] ? without?.start : without?.end;
    const origin = Math.max(publication.origins?.[key] ?? 0, broughtOn && broughtOn > now - LOOK_BACK ? broughtOn : 0);
    const ends = without !== latestFirst[0] && lacksIt(next);
    timings.set(key, { origin, seed: origin, until: ends ? nextMinute : undefined });
  }
  return timings;
}
