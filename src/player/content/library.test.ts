import { createHash } from 'node:crypto';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { verifiedFiles } from './files.ts';
import { Library } from './library.ts';
import { StoreFull, transientStore } from './store.ts';

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');
const [OLD, NEW] = ['the old picture', 'a new and rather longer video'];

afterEach(() => void vi.useRealTimers());

/** A server and a screen's storage, which outlive the libraries that are started on them. */
function world() {
  const served = new Map<string, string>();
  const store = transientStore();
  const asked: string[] = [];
  const line = { mangle: (text: string) => text };

  async function* download(path: string, from: number) {
    asked.push(`${served.get(path)} from ${from}`);
    const text = path.startsWith('/files') ? line.mangle(served.get(path)) : served.get(path);
    for (const chunk of text.slice(from).match(/.{1,7}/g) ?? []) yield new TextEncoder().encode(chunk);
  }

  function publish(...texts: string[]) {
    for (const text of texts) served.set(`/files/${hashOf(text)}`, text);
    const media = texts.map((text) => ({ files: [{ hash: hashOf(text), size: text.length, type: 'image/png' }] }));
    const publication = JSON.stringify({ media });
    served.set(`/publications/${hashOf(publication)}`, publication);
    return hashOf(publication);
  }

  function start(digest: string) {
    const library = new Library({ store, files: verifiedFiles(store, 4), download, note() {} });
    onTestFinished(() => library.stop());
    library.want(digest);
    return library;
  }

  const storedHashes = async () => [...new Set((await store.keys('file/')).map((key) => key.split('/')[1]))];
  return { served, store, asked, line, publish, start, storedHashes };
}

const playing = (library: Library) =>
  Promise.all([...(library.holding.value?.files.values() ?? [])].map((file) => file.text()));

async function playingOld() {
  const given = world();
  const library = given.start(given.publish(OLD));
  await expect.poll(() => playing(library)).toEqual([OLD]);
  return { ...given, library };
}

test('half a download is not played after a restart, and only the rest is fetched', async () => {
  const { library, line, publish, start, asked, storedHashes } = await playingOld();
  line.mangle = (text) => text.slice(0, text.length / 2);
  library.want(publish(NEW));
  await expect.poll(storedHashes).toContain(hashOf(NEW));
  library.stop();

  const restarted = start(publish(NEW));
  await expect.poll(() => asked).toContain(`${NEW} from 12`);
  expect(await playing(restarted)).toEqual([OLD]);

  line.mangle = (text) => text;
  await expect.poll(() => playing(restarted)).toEqual([NEW]);
  await expect.poll(storedHashes).toEqual([hashOf(NEW)]);
});

test('a file that does not match its hash is thrown away, and attempts grow further apart', async () => {
  const { library, line, publish, asked, storedHashes } = await playingOld();
  vi.useFakeTimers();
  line.mangle = (text) => text.toUpperCase();
  library.want(publish(NEW));
  await vi.advanceTimersByTimeAsync(64_000);

  expect(asked.filter((call) => call === `${NEW} from 0`).length).toBeOneOf([7, 8]);
  expect([library.fault.value, await playing(library)]).toEqual(['download_failed', [OLD]]);
  expect(await storedHashes()).toEqual([hashOf(OLD)]);
});

test('a publication that does not match its digest is not played', async () => {
  const { library, publish, served } = await playingOld();
  const digest = publish(NEW);
  served.set(`/publications/${digest}`, '{"media":[]}');
  library.want(digest);
  await expect.poll(() => library.fault.value).toBe('download_failed');
  expect(await playing(library)).toEqual([OLD]);
});

test('full storage keeps the old content until there is room', async () => {
  const { library, publish, store } = await playingOld();
  const full = vi.spyOn(store, 'put').mockRejectedValue(new StoreFull());
  library.want(publish(NEW));
  await expect.poll(() => library.fault.value).toBe('storage_full');
  expect(await playing(library)).toEqual([OLD]);

  full.mockRestore();
  library.retry();
  await expect.poll(() => playing(library)).toEqual([NEW]);
  expect(library.fault.value).toBeUndefined();
});

test('a file that two publications share is fetched once', async () => {
  const { library, publish, asked } = await playingOld();
  library.want(publish(OLD, NEW));
  await expect.poll(() => playing(library)).toHaveLength(2);
  expect(asked.filter((call) => call.startsWith(OLD))).toHaveLength(1);
});

test('a file that the storage has lost is fetched again', async () => {
  const { library, store, storedHashes } = await playingOld();
  await store.remove(await store.keys('file/'));
  library.check();
  await expect.poll(storedHashes).toEqual([hashOf(OLD)]);
  await expect.poll(() => library.holding.value.whole).toBe(true);
});

test('with no publication, a download under way is given up and nothing is left', async () => {
  const { library, publish, store } = await playingOld();
  library.want(publish(NEW));
  library.want(null);
  await expect.poll(() => store.keys('')).toEqual([]);
  expect(library.holding.value).toBeUndefined();
});
