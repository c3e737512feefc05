import { expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { dateOfDay, splitByDay } from './days.ts';
import { wallClock } from './wall-clock.ts';

const hoursByDate = (zone: string, from: string, until: string) =>
  splitByDay(wallClock(zone), Date.parse(from), Date.parse(until)).map(({ day, length }) => [
    dateOfDay(day),
    length / HOUR,
  ]);

test('a day on which the clocks change has 23 or 25 hours', () => {
  expect(hoursByDate('Europe/Berlin', '2027-03-27T22:00Z', '2027-03-29T00:00Z')).toEqual([
    ['2027-03-27', 1],
    ['2027-03-28', 23],
    ['2027-03-29', 2],
  ]);
  expect(hoursByDate('Europe/Berlin', '2027-10-30T22:00Z', '2027-10-31T23:00Z')).toEqual([['2027-10-31', 25]]);
});

test('a stretch that ends before it starts has no days', () => {
  expect(hoursByDate('UTC', '2027-01-02T00:00Z', '2027-01-01T00:00Z')).toEqual([]);
});
