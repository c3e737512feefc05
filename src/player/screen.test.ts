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
async function restarted(settings: object, saveMemory = () => {}, publication: object = PUBLICATION) {
  vi.stubGlobal('fetch', async () => new Response('<h1>Wi-Fi</h1>', { headers: { 'content-type': 'text/html' } }));
  const store = transientStore();
  await store.put('publication', { digest: 'held', publication });
  const timers = { timezone: 'UTC', on_off_timer: [], reboot_schedule: [] };
  const manifest = { licensed: true, media_tag_rules: [], publication: { digest: 'held' }, ...timers, ...settings };
  const screen = new Screen({
    serverUrl: 'http://server.invalid',
    store,
    files: verifiedFiles(store),
    load: () => ({ name: 'paired', secret: 'secret', manifest }),
    describe: () => ({}),
    openSocket: () => Object.assign(new EventTarget(), { close() {} }),
    ...{ save() {}, loadMemory() {}, saveMemory },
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

test('a power cut finds a stored time that is at most a minute old', async () => {
  const saveMemory = vi.fn();
  const { screen } = await restarted({}, saveMemory);
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  screen.controls.correctClock({ time: Date.now(), asked: performance.now(), answered: performance.now() });
  // This also moves its timer to the test's clock.
  screen.controls.switchScreen(true);
  await vi.advanceTimersByTimeAsync(50 * 60_000);
  expect(Date.now() - saveMemory.mock.lastCall[0].lastKnownTime).toBeLessThan(61_000);
});

test('a layout that is only a page which refuses frames gives way', async () => {
  const url = 'https://shut.example/';
  const only = { id: 2, zones: [{ kind: 'web', url }] };
  const overrides = [
    {
      override_screen: 'on',
      override_layout_id: 2,
      override_start_date: '2000-01-01',
      override_start_time: '00:00',
      override_end_date: '2999-01-01',
      override_end_time: '00:00',
    },
  ];
  const publication = { ...PUBLICATION, layouts: [...PUBLICATION.layouts, only], overrides };
  const shown = async (skipped_pages: string[]) =>
    (await restarted({}, undefined, { ...publication, skipped_pages })).screen.showing.value.layout.id;
  expect([await shown([]), await shown([url])]).toEqual([2, 1]);
});
