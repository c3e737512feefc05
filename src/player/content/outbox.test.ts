import { expect, onTestFinished, test, vi } from 'vitest';
import type { Play } from '#contract/schemas/publication.ts';
import { playsOutbox } from './outboxes.ts';
import { StoreFull, transientStore } from './store.ts';

function start(store = transientStore(), mostHeld?: number) {
  const post = vi.fn(async (_: Play[]) => {});
  const plays = playsOutbox(store, post, mostHeld);
  onTestFinished(() => plays.stop());
  function record(...times: number[]) {
    for (const started_at of times) plays.record({ started_at, zone: 0 } as Play);
  }
  const batches = () => post.mock.calls.map(([batch]) => batch.map((play) => play.started_at));
  return { store, post, plays, record, batches };
}

test('plays that could not be sent outlive a restart, and are sent once, in batches', async () => {
  const offline = start();
  offline.post.mockRejectedValue(new Error('Offline'));
  offline.record(...Array(1200).keys());
  await offline.plays.send();

  const { plays, batches } = start(offline.store);
  await plays.send();
  await plays.send();
  expect(batches().map(({ length }) => length)).toEqual([1000, 200]);
});

test('beyond the bound the oldest go, counting those from before a restart', async () => {
  const first = start(transientStore(), 3);
  first.post.mockRejectedValue(new Error('Offline'));
  first.record(8, 9);
  await first.plays.send();

  const { plays, record, batches } = start(first.store, 3);
  record(10, 11);
  await plays.send();
  expect(batches()).toEqual([[9, 10, 11]]);
});

test('plays are sent within a minute, also those for which the storage has no room', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { store, record, batches } = start();
  vi.spyOn(store, 'put').mockRejectedValue(new StoreFull());
  record(1, 2);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(batches()).toEqual([[1, 2]]);
});

test.each([
  [{ status: 400, data: { code: 'invalid' } }, 0],
  [{ status: 400, data: 'From a proxy' }, 1],
  [{ status: 429, data: { code: 'too_many' } }, 1],
])('after the answer %j, %i plays are held', async (answer, held) => {
  const { store, post, plays, record } = start();
  post.mockRejectedValue(answer);
  record(1);
  await plays.send();
  expect(await store.keys('')).toHaveLength(held);
});
