import ICAL from 'ical.js';
import { DAY, HOUR, SECOND } from '#contract/constants.ts';
import { floating } from './entries.ts';

const PERIODS: Record<string, number> = { HOURLY: HOUR, DAILY: DAY, WEEKLY: 7 * DAY };

/**
 * The readings that a rule gives from `from` to `to`, leaving its `UNTIL` to the caller. `step` is called for each date
 * that is tried, and may throw.
 */
export function readingsOf(given: object, first: number, from: number, to: number, step: () => void): number[] {
  if (to < from || to < first) return [];
  const rule = ICAL.Recur.fromData({ ...given, until: floating(to) });
  if (!rule.freq) throw new RangeError('A rule needs a frequency');

  // A series that began years ago need not be walked from there, unless it counts its occurrences.
  const period = rule.count ? 0 : (PERIODS[rule.freq] ?? 0) * rule.interval;
  const skipped = period && Math.max(Math.floor((from - first) / period) - 1, 0) * period;
  const dates = rule.iterator(floating(first + skipped));

  // ical.js looks for a date that fits until it finds one, which for 30 February is never.
  const fits = dates.check_contracting_rules.bind(dates);
  dates.check_contracting_rules = () => {
    step();
    return dates.last.toUnixTime() * SECOND > to || fits();
  };

  const readings: number[] = [];
  for (let date = dates.next(); date; date = dates.next()) readings.push(date.toUnixTime() * SECOND);
  return readings.filter((reading) => from <= reading && reading <= to);
}
