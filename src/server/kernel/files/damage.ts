import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { Unavailable } from '../platform/availability.ts';
import type { Platform } from '../platform/platform.ts';
import type { Storage } from '../storage/storage.ts';
import { isUsed } from './sweep.ts';

// The database may be of an older release here, whose `file_uses` lacks some columns. So its rows are read whole.

interface UsedFile {
  id: number;
  account_id: number;
  key: string;
  hash: string;
}

/** Gives the SHA-256 that a key's content has now. Undefined if there is none. */
type HashOf = (key: string) => Promise<string | undefined> | string | undefined;

/** The columns of `file_uses` that name an item, with its table and what it is called. */
const HOLDERS = [
  ['media_id', 'media', 'media item'],
  ['original_of', 'media', 'the original of media item'],
  ['font_id', 'fonts', 'font'],
  ['template_id', 'templates', 'template'],
] as const;
const MOST_NAMED = 10;
const PAGE = 500;

/** Undefined for a file that is missing or cannot be read to its end. */
export async function hashOfStored(storage: Storage, key: string): Promise<string | undefined> {
  try {
    const [content, hash] = [await storage.stream(key), createHash('sha256')];
    if (!content) return undefined;
    await pipeline(content, hash);
    return hash.digest('hex');
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    return undefined;
  }
}

export class DamagedFile extends Error {
  constructor(key: string) {
    super(`The stored file ${key} is damaged or missing. Run placard check.`);
  }
}

/**
 * For whatever makes new files of a stored one: those would get good hashes of their own, and hide its damage. It throws
 * `DamagedFile` after the last chunk.
 */
export async function* verifiedContent(
  storage: Storage,
  { key, hash }: Pick<UsedFile, 'key' | 'hash'>,
): AsyncGenerator<Buffer> {
  const found = createHash('sha256');
  for await (const chunk of (await storage.stream(key)) ?? []) {
    found.update(chunk);
    yield chunk;
  }
  if (found.digest('hex') !== hash) throw new DamagedFile(key);
}

/** Some of the channels whose publications hold these parts, at any depth. */
async function channelsWith({ db }: Pick<Platform, 'db'>, parts: number[]): Promise<string[]> {
  const found = new Map<number, string>();
  for (let level = parts.slice(0, PAGE); level.length > 0 && found.size < MOST_NAMED; ) {
    const published = db.selectFrom('publications').innerJoin('channels', 'channels.id', 'channel_id');
    for (const { id, name } of await published.select(['channels.id', 'name']).where('part_id', 'in', level).execute())
      found.set(id, `the publication of channel ${id} ${JSON.stringify(name)}`);
    const users = db.selectFrom('part_uses').select('part_id').distinct().where('used_id', 'in', level).limit(PAGE);
    level = (await users.execute()).map(({ part_id }) => part_id);
  }
  return [...found.values()].slice(0, MOST_NAMED);
}

/** Undefined once nothing uses the file. */
async function holdersOf({ db }: Pick<Platform, 'db'>, file: UsedFile): Promise<string | undefined> {
  const uses = await db.selectFrom('file_uses').selectAll().where('file_id', '=', file.id).execute();
  if (uses.length === 0) return undefined;
  const account = db.selectFrom('accounts').select('company_name').where('id', '=', file.account_id);
  const names = [`account ${file.account_id} ${JSON.stringify((await account.executeTakeFirst())?.company_name)}`];
  for (const [column, table, noun] of HOLDERS) {
    const ids = [...new Set(uses.flatMap((use) => use[column] ?? []))].slice(0, MOST_NAMED);
    if (ids.length === 0) continue;
    for (const { id, name } of await db.selectFrom(table).select(['id', 'name']).where('id', 'in', ids).execute())
      names.push(`${noun} ${id} ${JSON.stringify(name)}`);
  }
  names.push(
    ...(await channelsWith(
      { db },
      uses.flatMap(({ part_id }) => part_id ?? []),
    )),
  );
  if (names.length === 1) names.push('an unfinished upload or a publication');
  return names.join(', ');
}

/**
 * Compares each file that is in use with the hash that it was stored with. Gives a line for the operator about each that
 * differs, and one of advice. With `keys`, only those count.
 */
export async function findDamagedFiles(
  platform: Pick<Platform, 'db'>,
  hashOf: HashOf,
  keys?: Pick<Set<string>, 'has'>,
): Promise<{ files: number; faults: string[] }> {
  const used = platform.db
    .selectFrom('files')
    .select(['id', 'account_id', 'key', 'hash'])
    .where(isUsed)
    .orderBy('id')
    .limit(PAGE);
  const faults: string[] = [];
  let files = 0;
  for (
    let page = await used.execute();
    page.length > 0;
    page = await used.where('id', '>', (page.at(-1) as UsedFile).id).execute()
  )
    for (const file of page.filter(({ key }) => keys?.has(key) ?? true)) {
      files++;
      const hash = await hashOf(file.key);
      const holders = hash !== file.hash && (await holdersOf(platform, file));
      if (holders) faults.push(`${hash ? 'Damaged' : 'Missing or unreadable'}: ${file.key}, of ${holders}`);
    }
  if (faults.length === 0) return { files, faults };
  const advice =
    faults.length === files
      ? "Were the server's own --data and S3_URL given?"
      : 'Upload each original again in its account, or copy the file from an older backup.';
  return { files, faults: [...faults, `${faults.length} of ${files} files are damaged or missing. ${advice}`] };
}
