import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WORKER_LIMITS } from '#contract/limits.ts';
import { type Claim, inLane } from './lanes.ts';

/** Work is named by its account and a letter, and runs until it is ended. */
function laneOf(concurrency: number, perAccount: number) {
  const lane = { name: crypto.randomUUID(), concurrency, perAccount };
  const running = new Map<string, (error?: Error) => void>();
  const hold = (name: string) =>
    new Promise<void>((done, fail) => running.set(name, (error) => (error ? fail(error) : done())));
  return {
    add: (name: string, claim?: Partial<Claim>) =>
      inLane(lane, { account: Number.parseInt(name, 10), ...claim }, () => hold(name)),
    running: () => setImmediate().then(() => [...running.keys()]),
    async end(name: string, error?: Error) {
      await setImmediate();
      running.get(name)(error);
      running.delete(name);
    },
  };
}

test('one account never takes every place', async () => {
  const lane = laneOf(3, 2);
  for (const name of ['1a', '1b', '1c', '1d', '2a', '3a']) lane.add(name);
  expect(await lane.running()).toEqual(['1a', '1b', '2a']);
});

test('accounts take turns for a full lane, however long their lines are', async () => {
  const lane = laneOf(1, 1);
  for (const name of ['1a', '1b', '1c', '2a', '2b', '3a']) lane.add(name);
  for (const name of ['1a', '2a', '3a', '1b', '2b', '1c']) {
    expect(await lane.running()).toEqual([name]);
    await lane.end(name);
  }
});

test('work that fails frees its place, and work whose caller has gone never starts', async () => {
  const [lane, hangUp] = [laneOf(2, 1), new AbortController()];
  const outcomes = Promise.allSettled([lane.add('1a'), lane.add('1b', { signal: hangUp.signal })]);
  lane.add('1c');
  hangUp.abort();
  expect(await lane.running()).toEqual(['1a']);
  await lane.end('1a', new Error('broken'));
  expect(await outcomes).toMatchObject([{ reason: { message: 'broken' } }, { reason: { code: 'cancelled' } }]);
  expect(await lane.running()).toEqual(['1c']);
});

test.each([
  ['number', WORKER_LIMITS.waiting, 0],
  ['size', 4, WORKER_LIMITS.waitingBytes / 4],
])("an account's line is bounded in %s, and takes more once it has moved", async (_, count, bytes) => {
  const lane = laneOf(2, 1);
  lane.add('1-0', { bytes });
  await lane.running();
  for (let index = 1; index <= count; index++) lane.add(`1-${index}`, { bytes });
  await expect(lane.add('1z')).rejects.toMatchObject({ status: 429, details: { text: 'errors.too_much_waiting' } });
  lane.add('2a');
  await lane.end('1-0');
  expect(await lane.running()).toEqual(['2a', '1-1']);
  expect(await Promise.race([lane.add('1z'), setImmediate('waits')])).toBe('waits');
});
