import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Store } from './store.ts';

test("a patch shows at once in an item's list and on its own page, and nowhere else", async () => {
  vi.stubGlobal('navigator', {});
  const [one, other] = [1, 2].map((id) => ({ id, name: 'Shop', draft: true }));
  const replies = {
    '/channels': { resources: [one, other] },
    '/channels/1': { resource: one },
    '/channels/2': { resource: other },
  };
  const client = { session: { state: signal({ name: 'guest' }) }, call: async (path: string) => replies[path] };
  const store = new Store(client as any);
  const watched = Object.keys(replies).map((path) => store.watch({ section: 'channels', path }));
  const shown = () => watched.map(({ data }) => data.value);
  await expect.poll(shown).toEqual(Object.values(replies));

  store.patch('channels', [{ id: 1, draft: false } as any]);
  const published = { ...one, draft: false };
  expect(shown()).toEqual([{ resources: [published, other] }, { resource: published }, { resource: other }]);
  for (const { stop } of watched) stop();
});
