import { DAY } from '#contract/constants.ts';
import type { Playable, Publication } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { createSequence } from '#domain/playback.ts';
import { type Span, timeline } from '#domain/timeline.ts';
import type { Switching } from '#domain/timers.ts';

export type PublishedLayout = Publication['layouts'][number];

export interface Programme {
  on: boolean;
  layout: PublishedLayout | undefined;
}

/** The longest that a "screen on" command holds against one span in which the channel has the screen off. */
const BY_HAND_FOR = 7 * DAY;

/** A rule whose layout has been deleted gives way to the next. */
function playableRules({ layout_id, schedules, overrides, layouts }: Publication): Rules {
  const plays = (screen: Span['screen'], layoutId: number | null): boolean =>
    screen === 'off' || layouts.some(({ id }) => id === layoutId);
  return {
    layout_id,
    schedules: schedules.filter((rule) => plays(rule.schedule_screen, rule.schedule_layout_id)),
    overrides: overrides.filter((rule) => plays(rule.override_screen, rule.override_layout_id)),
  };
}

/** Whether a layout is all media, of which none may play. One with no zones is meant to be a plain colour. */
export function runsDry(
  { zones }: PublishedLayout,
  publication: Publication,
  allows: (media: Playable) => boolean,
): boolean {
  return (
    zones.length > 0 &&
    zones.every((zone) => {
      if (zone.kind !== 'media' && zone.kind !== 'playlist') return false;
      const root = { media_id: null, playlist_id: null, ...zone, duration: null, transition: 'none' } as const;
      return !createSequence(publication, root, allows)();
    })
  );
}

/** What a publication asks of a screen now. One that was switched on by hand stays on for the rest of that span. */
export function programmeAt(publication: Publication, timezone: string, now: number, byHand?: Switching): Programme {
  const wokenAt = byHand?.on && byHand.at <= now && byHand.at > now - BY_HAND_FOR ? byHand.at : undefined;
  const spans = timeline(playableRules(publication), timezone, wokenAt ?? now, now + 1);
  const { screen, layout_id } = spans[spans.length - 1] as Span;
  const shown = screen === 'on' ? layout_id : publication.layout_id;
  return {
    on: screen === 'on' || (wokenAt !== undefined && spans.length === 1),
    layout: publication.layouts.find(({ id }) => id === shown),
  };
}
