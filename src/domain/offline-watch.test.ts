import { expect, test } from 'vitest';
import { isOverdue } from './offline-watch.ts';
import { wallClock } from './wall-clock.ts';

const clock = wallClock('Asia/Tokyo');
const rule = {
  offline_duration: { months: 0, weeks: 0, days: 0, hours: 0, minutes: 30 },
  days: [1, 2, 3, 4, 5],
  expected_offline: { from: '22:00', until: '06:00' },
};
// 1 March 2027 is a Monday.
const at = (moment: string) => Date.parse(`2027-03-${moment.replace(' ', 'T')}+09:00`);

test.each([
  ['too short a silence', '01 10:00', '01 10:29', false],
  ['the whole duration', '01 10:00', '01 10:30', true],
  ['inside the window', '01 21:40', '01 23:00', false],
  ['inside the window, after midnight', '01 21:40', '02 05:59', false],
  ['failed before the window, as it ends', '01 21:40', '02 06:00', true],
  ['switched off for the night, and still starting', '01 21:59', '02 06:29', false],
  ['switched off for the night, and not back', '01 21:59', '02 06:30', true],
  ['on a day that is not chosen', '05 12:00', '06 12:00', false],
  ['switched off for the weekend, and still starting', '05 22:00', '08 06:10', false],
  ['switched off for the weekend, and not back', '05 22:00', '08 06:30', true],
])("by the screen's own clock: %s", (_, lastHeard, now, overdue) => {
  expect(isOverdue(rule, clock, at(lastHeard), at(now))).toBe(overdue);
});

test('a window may lie within a day', () => {
  const lunch = { ...rule, expected_offline: { from: '12:00', until: '13:00' } };
  const overdueAt = (now: string) => isOverdue(lunch, clock, at('01 09:00'), at(now));
  expect(['01 11:59', '01 12:00', '01 13:00'].map(overdueAt)).toEqual([true, false, true]);
});
