import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LIMITS } from '#contract/limits.ts';
import { waitForBandwidth } from './bandwidth.ts';

test("an account's large JSON waits for its earlier JSON, and its small JSON and other accounts' do not", async () => {
  const order: string[] = [];
  const send = (name: string, who: number, bytes: number) => waitForBandwidth(who, bytes).then(() => order.push(name));
  const large = LIMITS.bytesPerSecond / 2;
  await Promise.all([send('first', 1, large), send('second', 1, large), send('small', 1, 99), send('other', 2, large)]);
  expect(order).toEqual(['first', 'small', 'other', 'second']);
});

test('after a pause, the pieces of one ordinary reply do not wait', async () => {
  const pieces = Array.from({ length: 6 }, () => waitForBandwidth(3, 300_000));
  expect(await Promise.race([Promise.all(pieces).then(() => 'sent'), setImmediate('waiting')])).toBe('sent');
});
