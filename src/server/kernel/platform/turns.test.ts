import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Turns } from './turns.ts';

const PATIENCE = {};
const HASTE = { milliseconds: 1 };

test("another account's turn comes before the rest of a backlog", async () => {
  const turns = new Turns(1, 1);
  const order: number[] = [];
  await Promise.all(
    [1, 1, 1, 2, 2, 3].map(async (account) => {
      const handOn = await turns.take(account, PATIENCE);
      order.push(account);
      await setImmediate();
      handOn?.();
    }),
  );
  expect(order).toEqual([1, 2, 3, 1, 2, 1]);
});

test('an account keeps to its share, and the last place is for one that has none', async () => {
  const turns = new Turns(4, 2);
  const granted: boolean[] = [];
  for (const account of [1, 1, 1, 2, 2, 3, 4]) granted.push(Boolean(await turns.take(account, HASTE)));
  expect(granted).toEqual([true, true, false, true, false, true, false]);
});

test('whoever has given up waiting takes no place later', async () => {
  const turns = new Turns(1, 1);
  const handOn = await turns.take(1, PATIENCE);
  expect(await turns.take(2, HASTE)).toBeUndefined();
  handOn?.();
  expect(await turns.take(3, HASTE)).toBeDefined();
});

test.each([
  ['until the others have finished', 3, 'long, short, short, short, long'],
  ['but no longer than it took', 9, 'long, short, short, short, short, short, long, short, short, short, short'],
])('after a long turn an account gives way %s', async (_, steps, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const turns = new Turns(1, 1, 1000);
  const order: string[] = [];
  const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  async function repeat(account: number, name: string, milliseconds: number, times: number) {
    for (let count = 0; count < times; count++) {
      const handOn = await turns.take(account, PATIENCE);
      order.push(name);
      await wait(milliseconds);
      handOn();
      await wait(1);
    }
  }
  repeat(1, 'long', 200, 2);
  repeat(2, 'short', 45, steps);
  await vi.runAllTimersAsync();
  expect(order.join(', ')).toBe(expected);
});
