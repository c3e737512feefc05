import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

const PATIENCE = 10_000;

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
  for (const account of [1, 1, 1, 2, 2, 3, 4]) granted.push(Boolean(await turns.take(account, 1)));
  expect(granted).toEqual([true, true, false, true, false, true, false]);
});

test('whoever has given up waiting takes no place later', async () => {
  const turns = new Turns(1, 1);
  const handOn = await turns.take(1, PATIENCE);
  expect(await turns.take(2, 1)).toBeUndefined();
  handOn?.();
  expect(await turns.take(3, 1)).toBeDefined();
});
