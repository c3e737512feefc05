import { expect, onTestFinished, test, vi } from 'vitest';
import { Sources, type StoredSource } from './sources.ts';
import { transientStore } from './store.ts';

function start(store = transientStore()) {
  const fetch = vi.fn(
    async (key: string): Promise<StoredSource> => ({ digest: 'new', source: { id: 1, name: `New ${key}` } }),
  );
  const sources = new Sources(store, fetch);
  onTestFinished(() => sources.stop());
  const names = () => Object.values(sources.held.value).map(({ name }) => name);
  return { store, fetch, sources, names };
}

test('a source that cannot be fetched stays as it was, also after a restart, and one that is held is not fetched', async () => {
  const first = start();
  first.sources.want({ a: 'new' }, true);
  await first.sources.complete();

  const { sources, fetch, names } = start(first.store);
  sources.want({ a: 'new' }, true);
  await sources.complete();
  expect(fetch).not.toHaveBeenCalled();
  fetch.mockResolvedValue('<html>Sign in to the hotel' as any);
  sources.want({ a: 'newer' }, true);
  await expect(sources.complete()).rejects.toThrow();
  expect(names()).toEqual(['New a']);
});

test('those of the last publication stay until the next one plays', async () => {
  const { sources, store, names } = start();
  for (const [key, dropOthers, held] of [
    ['a', true, 1],
    ['b', false, 2],
    ['b', true, 1],
  ] as const) {
    sources.want({ [key]: 'new' }, dropOthers);
    await sources.complete();
    expect([names().length, (await store.keys('')).length]).toEqual([held, held]);
  }
});

test('another excerpt waits until the publication that it is for plays, and new values of the same one do not', async () => {
  const { sources, fetch, names } = start();
  for (const [digest, excerpt, dropOthers, shown] of [
    ['first', 'wide', true, 'first'],
    ['second', 'wide', false, 'second'],
    ['third', 'narrow', false, 'second'],
  ] as const) {
    fetch.mockResolvedValue({ digest, excerpt, source: { id: 1, name: digest } });
    sources.want({ a: digest }, dropOthers);
    await sources.complete();
    expect(names()).toEqual([shown]);
  }
  sources.want({ a: 'third' }, true);
  expect(names()).toEqual(['third']);
  await sources.complete();
  expect(fetch).toHaveBeenCalledTimes(3);
});
