import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '#contract/constants.ts';
import { Clock } from './clock.ts';

const [LONG_AGO, TODAY] = [Date.UTC(2019, 0, 1), Date.UTC(2027, 0, 11)];
const serverTime = () => TODAY + performance.now();
const error = (clock: Clock) => Math.abs(clock.now() - serverTime());

beforeEach(() => void vi.useFakeTimers({ now: LONG_AGO, toFake: ['Date', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function read(clock: Clock, there: number, back: number, serverAhead = 0) {
  const asked = performance.now();
  vi.advanceTimersByTime(there);
  const time = serverTime() + serverAhead;
  vi.advanceTimersByTime(back);
  return clock.correct({ time, asked, answered: performance.now() });
}

function settled() {
  const clock = new Clock({ clockOffset: 0 });
  for (let count = 0; count < 8; count++) read(clock, 150, 150);
  return clock;
}

test('the round trip is allowed for, and a slow reply moves nothing', () => {
  const clock = settled();
  expect(error(clock)).toBeLessThanOrEqual(1);
  expect([read(clock, 9000, 200), read(clock, 200, 9000)].map(Math.abs)).toEqual([0, 0]);
});

test('after a reload the time is as it was, though the first reply is slow', () => {
  const clock = new Clock(settled().memory());
  expect(read(clock, 5000, 10)).toBe(0);
  expect(error(clock)).toBeLessThanOrEqual(1);
});

test("it follows the server's clock when that jumps, and back again", () => {
  const clock = settled();
  read(clock, 5, 5, 365 * DAY);
  expect(error(clock)).toBeGreaterThan(364 * DAY);
  read(clock, 5, 5);
  expect(error(new Clock(clock.memory()))).toBeLessThan(10);
});

test('a cold start never goes by a time before the last one known', () => {
  vi.advanceTimersByTime(DAY);
  const memory = settled().memory();
  const startAt = (time: number) => {
    vi.setSystemTime(time);
    return new Clock(memory).now() - memory.lastKnownTime;
  };
  const stopped = Date.now();
  expect(startAt(LONG_AGO)).toBe(0);
  expect(startAt(stopped + HOUR)).toBe(HOUR);
  // The machine has learnt the time meanwhile, to which eight years must not be added.
  expect(startAt(memory.lastKnownTime + HOUR)).toBe(HOUR);
});

test("offline, only a jump ahead that does not put the machine's clock right is believed", () => {
  const clock = settled();
  const believes = (time: number) => {
    vi.setSystemTime(time);
    expect(clock.noticeJump()).toBe(true);
    return clock.followJump();
  };
  expect(believes(serverTime())).toBe(false);
  expect(believes(serverTime() + HOUR)).toBe(true);
  expect(believes(LONG_AGO)).toBe(false);
  expect(Math.abs(error(clock) - HOUR)).toBeLessThanOrEqual(1);
  expect(believes(clock.now() + 5000)).toBe(false);
});

test('after a cold start offline, it takes the time that the machine then learns', () => {
  const memory = settled().memory();
  vi.setSystemTime(0);
  const clock = new Clock(memory);
  vi.setSystemTime(memory.lastKnownTime + 10 * HOUR);
  expect([clock.noticeJump(), clock.followJump()]).toEqual([true, true]);
  expect(clock.now()).toBe(Date.now());
});

test('a restart right after a sleep does not undo it, unless the server has said that the jump was an error', () => {
  const clock = settled();
  vi.setSystemTime(Date.now() + HOUR);
  expect(Math.abs(error(new Clock(clock.memory())) - HOUR)).toBeLessThanOrEqual(1);
  expect(clock.noticeJump()).toBe(true);
  read(clock, 5, 5);
  expect(error(new Clock(clock.memory()))).toBeLessThanOrEqual(1);
});
