import { afterEach, expect, test, vi } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { Controls } from './controls.ts';

afterEach(() => void vi.useRealTimers());

test("a jump that the server shows to be the machine's error is stored as that at once", () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const saveMemory = vi.fn();
  const controls = new Controls({ loadMemory() {}, saveMemory } as any);
  const reading = { time: Date.now(), asked: performance.now(), answered: performance.now() };
  vi.setSystemTime(Date.now() + HOUR);
  controls.saveTime();
  expect(saveMemory.mock.lastCall[0].clockOffset).toBe(0);
  expect(controls.correctClock(reading)).toBe(0);
  expect(saveMemory.mock.lastCall[0].clockOffset).toBe(-HOUR);
});
