import { expect, onTestFinished, test, vi } from 'vitest';
import { verifiedFiles } from './content/files.ts';
import { transientStore } from './content/store.ts';
import { Screen } from './screen.ts';

const PUBLICATION = {
  layout_id: 1,
  layouts: [{ id: 1, zones: [{ kind: 'media', media_id: 1 }] }],
  media: [{ id: 1, kind: 'web', tags: [7], files: [] }],
  ...{ schedules: [], overrides: [], playlists: [] },
};

/** A screen that starts with a publication in its storage, on a network that answers everything with a login page. */
async function restarted(settings: object) {
  vi.stubGlobal('fetch', async () => new Response('<h1>Wi-Fi</h1>', { headers: { 'content-type': 'text/html' } }));
  const store = transientStore();
  await store.put('publication', { digest: 'held', publication: PUBLICATION });
  const timers = { timezone: 'UTC', on_off_timer: [], reboot_schedule: [] };
  const manifest = { licensed: true, media_tag_rules: [], publication: { digest: 'held' }, ...timers, ...settings };
  const screen = new Screen({
    serverUrl: 'http://server.invalid',
    store,
    files: verifiedFiles(store),
    load: () => ({ name: 'paired', secret: 'secret', manifest }),
    describe: () => ({}),
    openSocket: () => Object.assign(new EventTarget(), { close() {} }),
    ...{ save() {}, loadMemory() {}, saveMemory() {} },
  } as any);
  onTestFinished(() => {
    screen.stop();
    vi.unstubAllGlobals();
  });
  await expect.poll(() => screen.publications.opened.value && !screen.link.reachable.value).toBe(true);
  return { screen, store };
}

test("a network's login page takes nothing from a screen", async () => {
  const { screen } = await restarted({});
  expect(screen.showing.value.layout.id).toBe(1);
});

test('a layout of which nothing may play gives way to the idle card', async () => {
  const { screen } = await restarted({ media_tag_rules: [{ type: 'dontshow', connector: 'any', tags: [7] }] });
  expect([screen.on.value, screen.showing.value]).toEqual([true, undefined]);
});

test('a screen without a licence plays nothing, and keeps its content', async () => {
  const { screen, store } = await restarted({ licensed: false });
  expect([screen.showing.value, await store.keys('')]).toEqual([undefined, ['publication']]);
});

test('a zone that the browser does not know does not stop the content', async () => {
  const { screen } = await restarted({ timezone: 'Mars/Olympus' });
  expect(screen.showing.value).toMatchObject({ layout: { id: 1 }, timezone: 'UTC' });
});

test('an item that began just as the screen went off is no play', async () => {
  const { screen, store } = await restarted({});
  screen.controls.switchScreen(false);
  screen.played({ zone: 0, started_at: 1, duration: 4 } as any);
  screen.played({ zone: 1, started_at: 1, duration: 4000 } as any);
  await expect.poll(() => store.keys('play/')).toEqual([expect.stringMatching(/1$/)]);
});
