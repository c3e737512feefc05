import { createHash } from 'node:crypto';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { verifiedFiles } from './files.ts';
import { Publications } from './publications.ts';
import { SharedFiles } from './shared-files.ts';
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

  function start(digest: string, size = { width: 1920, height: 1080 }) {
    const publications = new Publications({
      store,
      files: new SharedFiles(verifiedFiles(store, 4)),
      download,
      note() {},
      describe: () => size,
    });
    onTestFinished(() => publications.stop());
    publications.want(digest);
    return publications;
  }

  const storedHashes = async () => [...new Set((await store.keys('file/')).map((key) => key.split('/')[1]))];
  return { served, store, asked, line, publish, start, storedHashes };
}

const playing = (publications: Publications) =>
  Promise.all([...(publications.loaded.value?.files.values() ?? [])].map((file) => file.text()));

async function playingOld() {
  const given = world();
  const publications = given.start(given.publish(OLD));
  await expect.poll(() => playing(publications)).toEqual([OLD]);
  return { ...given, publications };
}

test('half a download is not played after a restart, and only the rest is fetched', async () => {
  const { publications, line, publish, start, asked, storedHashes } = await playingOld();
  line.mangle = (text) => text.slice(0, text.length / 2);
  publications.want(publish(NEW));
  await expect.poll(storedHashes).toContain(hashOf(NEW));
  publications.stop();

  const restarted = start(publish(NEW));
  await expect.poll(() => asked).toContain(`${NEW} from 12`);
  expect(await playing(restarted)).toEqual([OLD]);

  line.mangle = (text) => text;
  await expect.poll(() => playing(restarted)).toEqual([NEW]);
});

test('going back to the publication before fetches no file, also after a restart, and the one before that is gone', async () => {
  const { publications, publish, start, asked, storedHashes } = await playingOld();
  for (const text of [NEW, 'a mistake']) {
    publications.want(publish(text));
    await expect.poll(() => playing(publications)).toEqual([text]);
  }
  await expect.poll(storedHashes).toEqual([hashOf(NEW), hashOf('a mistake')].sort());
  publications.stop();

  const restarted = start(publish('a mistake'));
  await expect.poll(() => playing(restarted)).toEqual(['a mistake']);
  restarted.want(publish(NEW));
  await expect.poll(() => playing(restarted)).toEqual([NEW]);
  expect(asked.filter((call) => call.startsWith(NEW))).toHaveLength(1);
});

test('the files of the publication before make room when the storage is short', async () => {
  const { publications, publish, store, storedHashes } = await playingOld();
  publications.want(publish(NEW));
  await expect.poll(() => playing(publications)).toEqual([NEW]);
  const { put } = store;
  vi.spyOn(store, 'put').mockImplementation(async (key, value) => {
    if ((await storedHashes()).includes(hashOf(OLD))) throw new StoreFull();
    await put(key, value);
  });
  const faults = new Set();
  publications.fault.subscribe((fault) => void faults.add(fault));
  publications.want(publish('a third'));
  await expect.poll(() => playing(publications)).toEqual(['a third']);
  expect([...faults]).toEqual([undefined]);
});

test('a file that does not match its hash is thrown away, and attempts grow further apart', async () => {
  const { publications, line, publish, asked, storedHashes } = await playingOld();
  vi.useFakeTimers();
  line.mangle = (text) => text.toUpperCase();
  publications.want(publish(NEW));
  await vi.advanceTimersByTimeAsync(64_000);

  expect(asked.filter((call) => call === `${NEW} from 0`).length).toBeOneOf([7, 8]);
  expect([publications.fault.value, await playing(publications)]).toEqual(['download_failed', [OLD]]);
  expect(await storedHashes()).toEqual([hashOf(OLD)]);
});

test('a publication that does not match its digest is not played', async () => {
  const { publications, publish, served } = await playingOld();
  const digest = publish(NEW);
  served.set(`/publications/${digest}`, '{"media":[]}');
  publications.want(digest);
  await expect.poll(() => publications.fault.value).toBe('download_failed');
  expect(await playing(publications)).toEqual([OLD]);
});

test('full storage keeps the old content until there is room', async () => {
  const { publications, publish, store } = await playingOld();
  const full = vi.spyOn(store, 'put').mockRejectedValue(new StoreFull());
  publications.want(publish(NEW));
  await expect.poll(() => publications.fault.value).toBe('storage_full');
  expect(await playing(publications)).toEqual([OLD]);

  full.mockRestore();
  publications.retry();
  await expect.poll(() => playing(publications)).toEqual([NEW]);
  expect(publications.fault.value).toBeUndefined();
});

test('a file that two publications share is fetched once', async () => {
  const { publications, publish, asked } = await playingOld();
  publications.want(publish(OLD, NEW));
  await expect.poll(() => playing(publications)).toHaveLength(2);
  expect(asked.filter((call) => call.startsWith(OLD))).toHaveLength(1);
});

test('a file that the storage has lost is fetched again', async () => {
  const { publications, store, storedHashes } = await playingOld();
  await store.remove(await store.keys('file/'));
  publications.check();
  await expect.poll(storedHashes).toEqual([hashOf(OLD)]);
  await expect.poll(() => publications.loaded.value.whole).toBe(true);
});

test('with no publication, a download under way is given up and nothing is left', async () => {
  const { publications, publish, store } = await playingOld();
  publications.want(publish(NEW));
  publications.want(null);
  await expect.poll(() => store.keys('')).toEqual([]);
  expect(publications.loaded.value).toBeUndefined();
});

test('a large screen fetches only the larger rendition, and plays it on when it has become small', async () => {
  const { served, publish, start, storedHashes } = world();
  const [small, larger] = JSON.parse(served.get(`/publications/${publish(OLD, NEW)}`)).media.map(
    ({ files }) => files[0],
  );
  const publication = JSON.stringify({ media: [{ files: [{ ...small, larger }] }] });
  served.set(`/publications/${hashOf(publication)}`, publication);

  const large = start(hashOf(publication), { width: 2160, height: 3840 });
  await expect.poll(() => playing(large)).toEqual([NEW]);
  expect([large.loaded.value.publication.media[0].files, await storedHashes()]).toEqual([[larger], [larger.hash]]);
  large.stop();

  served.clear();
  const shrunk = start(hashOf(publication));
  await expect.poll(() => playing(shrunk)).toEqual([NEW]);
});
