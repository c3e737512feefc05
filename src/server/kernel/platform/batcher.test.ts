import { expect, test } from 'vitest';
import { batcher } from './batcher.ts';

test('calls that come together are one batch, whose results leave room for other work', async () => {
  const sizes: number[] = [];
  const double = batcher(async (numbers: number[]) => {
    sizes.push(numbers.length);
    setImmediate(() => order.push('other work'));
    return numbers.map((number) => 2 * number);
  });
  const order: (number | string)[] = [];
  const numbers = Array.from({ length: 100 }, (_, index) => index);
  await Promise.all(numbers.map(async (number) => order.push(await double(number))));
  expect([sizes, order.indexOf('other work')]).toEqual([[100], 25]);
  expect(order.toSpliced(25, 1)).toEqual(numbers.map((number) => 2 * number));
});
