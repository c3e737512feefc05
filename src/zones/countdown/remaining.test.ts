import { expect, test } from 'vitest';
import { wallClock } from '#domain/wall-clock.ts';
import { remainingAt } from './remaining.ts';

test.each([
  ['2027-01-10 09:00', 'seconds', '2027-01-08T06:58:29.5Z', '2 days 1 hours 1 minutes 31 seconds'],
  ['2027-01-10 09:00', 'minutes', '2027-01-10T07:59:59Z', '0 hours 1 minutes'],
  ['2027-01-10 09:00', 'seconds', '2027-01-10T08:00:00Z', ''],
  // From noon to noon, over the nights in which the clocks change.
  ['2027-03-28 12:00', 'minutes', '2027-03-27T11:00Z', '23 hours 0 minutes'],
  ['2027-10-31 12:00', 'minutes', '2027-10-30T10:00Z', '1 days 1 hours 0 minutes'],
  // A time that is skipped, and one that comes twice.
  ['2027-03-28 02:30', 'minutes', '2027-03-28T00:30Z', '1 hours 0 minutes'],
  ['2027-10-31 02:30', 'minutes', '2027-10-31T01:00Z', ''],
  ['2027-01-10 09:00', 'days', '2027-01-09T22:59Z', '1 days'],
  ['2027-01-10 09:00', 'days', '2027-01-09T23:00Z', '9 hours 0 minutes'],
] as const)('until %s in Berlin, in %s, at %s: %s', (end, precision, now, expected) => {
  const [date, time] = end.split(' ') as [string, string];
  const parts = remainingAt({ date, time, precision }, wallClock('Europe/Berlin'), Date.parse(now));
  expect(parts.map(([unit, count]) => `${count} ${unit}`).join(' ')).toBe(expected);
});
