import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { afterRunning, afterStep, doubtedTime, type Jump, PROBATION } from './jumps.ts';

const YEAR = 365 * DAY;
const stepped = (...steps: number[]) => steps.reduce((jumps: Jump[], by) => afterStep(jumps, by, by).jumps, []);

test('whatever steps the clock takes, the doubt is how far it has come to be ahead', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -500, max: 500 })), (days) => {
      const steps = days.map((count) => count * DAY);
      expect(doubtedTime(stepped(...steps))).toBe(
        Math.max(
          0,
          steps.reduce((sum, by) => sum + by, 0),
        ),
      );
    }),
    { seed: 19 },
  );
});

test('a restart is believed, and does not keep a jump from being taken back', () => {
  expect(stepped(5 * MINUTE)).toEqual([]);
  expect(stepped(YEAR, 5 * MINUTE - YEAR)).toEqual([]);
  expect(doubtedTime(stepped(YEAR, 3 * HOUR - YEAR))).toBe(3 * HOUR);
});

test('a step back over several jumps names the first', () => {
  expect(afterStep(stepped(YEAR, DAY), -YEAR - DAY, 0)).toEqual({ jumps: [], undone: stepped(YEAR)[0] });
});

test('each jump is believed after its own day of running', () => {
  const { jumps } = afterStep(afterRunning(stepped(3 * DAY), PROBATION - HOUR), YEAR, 0);
  expect(doubtedTime(afterRunning(jumps, HOUR))).toBe(YEAR);
  expect(doubtedTime(afterRunning(jumps, PROBATION))).toBe(0);
});
