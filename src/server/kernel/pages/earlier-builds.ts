import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { DAY } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';

// A page that was opened before an upgrade goes on asking for the chunks of its own build, and a widget cannot reload
// its host. So every build leaves its chunks in the storage, where the next build finds them. There are hundreds, so
// they are joined into one file, and the table `builds` says where in it each one lies.

const KEPT_FOR = 60 * DAY;
const CHUNK = /^\w+\/chunks\/[\w.-]+\.(js|css)$/;

/** By path. `end` is included. */
type ByteRanges = Record<string, { start: number; end: number }>;

async function storeBuild({ db, storage, now }: Platform, publicFolder: string): Promise<void> {
  const names = await readdir(publicFolder, { recursive: true }).catch(() => []);
  const paths = names.map((name) => name.replaceAll('\\', '/')).filter((name) => CHUNK.test(name));
  if (paths.length === 0) return;

  const ranges: ByteRanges = {};
  const contents: Buffer[] = [];
  let size = 0;
  for (const path of paths.sort()) {
    const content = await readFile(join(publicFolder, path));
    contents.push(content);
    ranges[path] = { start: size, end: size + content.length - 1 };
    size += content.length;
  }
  const chunks = JSON.stringify(ranges);
  // A chunk's name has the hash of its content, so the names stand for the whole build.
  const key = `builds/${createHash('sha256').update(chunks).digest('hex')}`;
  const expires_at = now() + KEPT_FOR;
  await storage.write(key, Buffer.concat(contents));
  await db
    .insertInto('builds')
    .values({ key, chunks, expires_at })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ expires_at }))
    .execute();
}

async function removeExpiredBuilds({ db, storage, clock }: Platform): Promise<void> {
  for (const { key } of await db
    .selectFrom('builds')
    .select('key')
    .where('expires_at', '<=', clock.settled())
    .execute()) {
    await storage.remove(key);
    await db.deleteFrom('builds').where('key', '=', key).execute();
  }
}

export function keepChunks(publicFolder: string): Job {
  return {
    name: 'keep chunks',
    every: DAY,
    // While an upgrade rolls, processes have different builds, and each may be asked for the other's.
    everywhere: true,
    async run(platform) {
      await storeBuild(platform, publicFolder);
      await removeExpiredBuilds(platform);
    },
  };
}

export async function earlierChunk({ db, storage, now }: Platform, path: string): Promise<Readable | undefined> {
  if (!CHUNK.test(path)) return undefined;
  const builds = db.selectFrom('builds').select(['key', 'chunks']).where('expires_at', '>', now());
  // `like` only narrows the builds down: it takes `_` for any character.
  for (const { key, chunks } of await builds.where('chunks', 'like', `%"${path}"%`).execute()) {
    const range = (JSON.parse(chunks) as ByteRanges)[path];
    if (range) return range.end < range.start ? Readable.from([]) : storage.stream(key, range);
  }
  return undefined;
}
