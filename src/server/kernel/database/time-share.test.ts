import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Presence } from './presence.ts';
import { TimeShare } from './time-share.ts';

// Each wait moves a clock on, during which account 2 sends statements until it leaves.
const clock = vi.hoisted(() => ({ now: 0, onTick() {} }));
vi.mock('node:timers/promises', () => ({
  async setTimeout(milliseconds: number) {
    clock.now += milliseconds;
    clock.onTick();
  },
}));
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => clock.now));
afterEach(() => void vi.restoreAllMocks());

function beside(isThere: () => boolean) {
  const presence = new Presence();
  const share = new TimeShare(presence);
  clock.now = 0;
  clock.onTick = () => isThere() && presence.note(2);
  /** The rest after each of account 1's statements. */
  return async function restsAfter(...durations: number[]) {
    const rests = [];
    for (const spent of durations) {
      presence.note(1);
      clock.now += spent;
      clock.onTick();
      const ended = clock.now;
      await share.restAfter(1, spent, async () => true);
      rests.push(clock.now - ended);
    }
    return rests;
  };
}

test('beside another account, a busy one gets half a second at once, and then half of the time', async () => {
  expect(await beside(() => true)(250, 250, 500, 50, 9000)).toEqual([0, 0, 500, 50, 2000]);
});

test('an account that is alone never rests, and owes nothing for it later', async () => {
  let there = false;
  const restsAfter = beside(() => there);
  expect(await restsAfter(5000, 5000, 5000)).toEqual([0, 0, 0]);
  there = true;
  expect(await restsAfter(100)).toEqual([100]);
});

test('a rest ends soon after the others have gone', async () => {
  expect(await beside(() => clock.now <= 2800)(500, 2000)).toEqual([0, 400]);
});

test('a pause gives the head start back', async () => {
  const restsAfter = beside(() => true);
  await restsAfter(500, 2000);
  clock.now += 500;
  expect(await restsAfter(500, 100)).toEqual([0, 100]);
});
