import { DAY } from '#contract/constants.ts';
import type { Override, Rules, Schedule } from '#contract/schemas/schedule.ts';
import { sinceMidnight } from './hours.ts';
import { recurrenceOf } from './recurrence.ts';
import { type WallClock, wallClock } from './wall-clock.ts';

/** What a screen is told to do, and by which rule. */
export interface Claim {
  source: 'default' | 'schedule' | 'override';
  source_id: number | null;
  layout_id: number | null;
  screen: 'on' | 'off';
}

/** It includes its start and excludes its end. Both are milliseconds since 1970. */
export interface Span extends Claim {
  start: number;
  end: number;
}

type Visit = (start: number, end: number) => void;

interface Contender {
  claim: Claim;
  /** Visits at least all that touch the days from `firstDay` to `lastDay`, as readings of the device's clock. */
  windows(firstDay: number, lastDay: number, visit: Visit): void;
}

function scheduled(schedule: Schedule): Contender {
  const { id, schedule_layout_id, schedule_screen, schedule_allday: allDay } = schedule;
  const start = allDay ? 0 : sinceMidnight(schedule.schedule_start_time);
  const endTime = sinceMidnight(schedule.schedule_end_time);
  const end = allDay ? DAY : endTime + (schedule.schedule_overnight || endTime === 0 ? DAY : 0);
  return {
    claim: { source: 'schedule', source_id: id, layout_id: schedule_layout_id, screen: schedule_screen },
    windows(firstDay, lastDay, visit) {
      const startsOn = recurrenceOf(schedule);
      for (let day = firstDay - 1; day <= lastDay; day++) if (startsOn(day)) visit(day * DAY + start, day * DAY + end);
    },
  };
}

function overriding(override: Override): Contender {
  const { id, override_layout_id, override_screen } = override;
  const start = Date.parse(override.override_start_date) + sinceMidnight(override.override_start_time);
  const end = Date.parse(override.override_end_date) + sinceMidnight(override.override_end_time);
  return {
    claim: { source: 'override', source_id: id, layout_id: override_layout_id, screen: override_screen },
    windows: (_firstDay, _lastDay, visit) => visit(start, end),
  };
}

/** From the weakest to the strongest: an override beats a schedule, and among equals the later in the list wins. */
function contenders({ schedules, overrides }: Rules): Contender[] {
  return [...schedules.map(scheduled), ...overrides.map(overriding)];
}

function byDefault({ layout_id }: Rules): Claim {
  return { source: 'default', source_id: null, layout_id, screen: 'on' };
}

/** Visits a contender's windows as instants, cut to the range. No clock is as much as a day away from UTC. */
function within({ windows }: Contender, clock: WallClock, from: number, to: number, visit: Visit): void {
  windows(Math.floor(from / DAY) - 1, Math.floor(to / DAY) + 1, (startReading, endReading) => {
    const start = Math.max(from, clock.instantOf(startReading));
    const end = Math.min(to, clock.instantOf(endReading));
    if (start < end) visit(start, end);
  });
}

/** What plays from `from` until `to` on a device in this zone, with no gap. */
export function timeline(rules: Rules, timezone: string, from: number, to: number): Span[] {
  const clock = wallClock(timezone);
  const ranked = contenders(rules);

  // Each start and end is one number that sorts by time, which is many times quicker than sorting objects.
  const kinds = 2 * ranked.length;
  const packed: number[] = [];
  ranked.forEach((contender, rank) => {
    within(contender, clock, from, to, (start, end) =>
      packed.push((start - from) * kinds + 2 * rank, (end - from) * kinds + 2 * rank + 1),
    );
  });

  const open = ranked.map(() => 0);
  const fallback = byDefault(rules);
  const spans: Span[] = [];
  let lastWinner: number | undefined;
  let reached = from;
  function reach(time: number): void {
    if (time <= reached) return;
    let winner = ranked.length - 1;
    while (winner >= 0 && open[winner] === 0) winner--;
    if (winner === lastWinner) (spans[spans.length - 1] as Span).end = time;
    else {
      const { source, source_id, layout_id, screen } = winner < 0 ? fallback : (ranked[winner] as Contender).claim;
      spans.push({ start: reached, end: time, source, source_id, layout_id, screen });
    }
    lastWinner = winner;
    reached = time;
  }

  for (const edge of new Float64Array(packed).sort()) {
    const kind = edge % kinds;
    reach(from + (edge - kind) / kinds);
    (open[kind >> 1] as number) += kind % 2 === 0 ? 1 : -1;
  }
  reach(to);
  return spans;
}

/** Every rule that applies at an instant, the winner first and the default last. */
export function claimsAt(rules: Rules, timezone: string, instant: number): Claim[] {
  const clock = wallClock(timezone);
  const applying = new Set<Claim>();
  for (const contender of contenders(rules).reverse())
    within(contender, clock, instant, instant + 1, () => applying.add(contender.claim));
  return [...applying, byDefault(rules)];
}
