import { DURATION_PARTS, DURATION_UNITS, type DurationUnit } from '#contract/alerts.ts';
import { DAY, ONLINE_WINDOW } from '#contract/constants.ts';
import type { OfflineRule } from '#contract/schemas/alert.ts';
import { sinceMidnight } from './hours.ts';
import type { WallClock } from './wall-clock.ts';

export function lengthOf(duration: Record<DurationUnit, number>): number {
  return DURATION_PARTS.reduce((sum, unit) => sum + duration[unit] * DURATION_UNITS[unit], 0);
}

/** The first reading, from this one on, that lies on a chosen day and outside the expected window. */
function nextWatched(rule: OfflineRule, reading: number): number {
  const time = reading % DAY;
  const midnight = reading - time;
  if (!rule.days.includes(new Date(reading).getUTCDay() || 7)) return nextWatched(rule, midnight + DAY);
  if (!rule.expected_offline) return reading;

  const [from, until] = [sinceMidnight(rule.expected_offline.from), sinceMidnight(rule.expected_offline.until)];
  const expected = from < until ? time >= from && time < until : time >= from || time < until;
  return expected ? nextWatched(rule, midnight + (time < until ? until : DAY)) : reading;
}

/**
 * Whether a screen that was last heard at `lastHeard` is to be reported now. One that went off while nobody was
 * watching has the whole duration, from when the watch begins again, in which to start up.
 */
export function isOverdue(rule: OfflineRule, clock: WallClock, lastHeard: number, now: number): boolean {
  const reading = clock.readingAt(now);
  if (nextWatched(rule, reading) !== reading) return false;

  const missed = clock.readingAt(lastHeard + ONLINE_WINDOW);
  const watched = nextWatched(rule, missed);
  return now - (watched === missed ? lastHeard : clock.instantOf(watched)) >= lengthOf(rule.offline_duration);
}
