import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Selectable } from 'kysely';
import { MINUTE } from '#contract/constants.ts';
import { AD_LIMITS } from '#contract/limits.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { hashOfFile } from '#server/kernel/files/files.ts';
import { imageWorker } from '#server/kernel/files/images.ts';
import { guardedFetch } from '#server/kernel/outside/guarded-fetch.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { inLane } from '#server/kernel/workers/lanes.ts';
import { AD_TIMING } from '../constants.ts';
import type { MediaFile } from './vast.ts';

export type Creative = Selectable<Tables['ad_creatives']>;

/** By what the content says that it is. None of them can hold a script. */
const TYPES: Record<string, string> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  webm: 'video/webm',
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
};
const OFFERED_AS = [...Object.values(TYPES), 'image/jpg'];

/** Each is whole in memory until it has been written. */
const DOWNLOADS = { name: 'ad-downloads', concurrency: 4, perAccount: 2 };

const sha256 = (content: string): string => createHash('sha256').update(content).digest('hex');

/** Of the kinds that screens play, the one that is nearest to a zone in shape, and then in size. */
export function bestFile(files: MediaFile[], zone: { width: number; height: number }): MediaFile | undefined {
  function distance({ width, height }: MediaFile): number {
    if (width <= 0 || height <= 0) return Number.MAX_SAFE_INTEGER;
    const [wider, higher] = [Math.log(width / zone.width), Math.log(height / zone.height)];
    return 10 * Math.abs(wider - higher) + Math.abs(wider + higher);
  }
  return files.filter(({ type }) => OFFERED_AS.includes(type)).sort((one, other) => distance(one) - distance(other))[0];
}

async function typeOf(path: string, account: number): Promise<string> {
  const type = TYPES[(await imageWorker.run('extensionOf', [path], { account })) ?? ''];
  if (!type) throw new Refusal(422, 'ads.kind');
  if (type.startsWith('video/')) return type;
  const pixels = await imageWorker.run('pixelsOf', [path], { account });
  if (!pixels || pixels > AD_LIMITS.creativePixels) throw new Refusal(422, 'ads.image');
  return type;
}

async function download(platform: Platform, account: number, url: string, address: string): Promise<Creative> {
  const { db, storage, now } = platform;
  const { held } = await db
    .selectFrom('ad_creatives')
    .select((eb) => eb.fn.sum('size').as('held'))
    .where('key', 'like', `ads/${account}/%`)
    .executeTakeFirstOrThrow();
  if (Number(held) >= AD_LIMITS.creativeBytesPerAccount) throw new Refusal(422, 'ads.full');

  const { body } = await guardedFetch(platform, url, { maxBytes: AD_LIMITS.creativeBytes, timeout: MINUTE });
  const creative = await storage.withScratch(async (folder) => {
    const path = join(folder, 'creative');
    await writeFile(path, body);
    const [type, key] = [await typeOf(path, account), `ads/${account}/${await hashOfFile(path)}`];
    await storage.adopt(key, path);
    return { key, address, type, size: body.length, fetched_at: now() };
  });
  await db
    .insertInto('ad_creatives')
    .values(creative)
    .onConflict((conflict) => conflict.column('key').doUpdateSet(creative))
    .execute();
  return creative;
}

/** Stores the file at an address, once for all of an account's screens. */
export async function obtainCreative(platform: Platform, account: number, url: string): Promise<Creative> {
  const address = sha256(`${account} ${url}`);
  const stored = (): Promise<Creative | undefined> =>
    platform.db
      .selectFrom('ad_creatives')
      .selectAll()
      .where('address', '=', address)
      .where('fetched_at', '>', platform.now() - AD_TIMING.creativeFresh)
      .executeTakeFirst();
  // Another screen may bring it while this one waits for its turn.
  return (
    (await stored()) ??
    inLane(DOWNLOADS, { account }, async () => (await stored()) ?? download(platform, account, url, address))
  );
}

/** Those that no waiting ad can still need. */
export async function removeOldCreatives({ db, storage, now }: Platform): Promise<void> {
  const cutoff = now() - AD_TIMING.creativeFresh - AD_TIMING.life.longest;
  for (const { key } of await db.selectFrom('ad_creatives').select('key').where('fetched_at', '<=', cutoff).execute()) {
    const old = db.deleteFrom('ad_creatives').where('key', '=', key).where('fetched_at', '<=', cutoff);
    if (await old.returning('key').executeTakeFirst()) await storage.remove(key);
  }
}
