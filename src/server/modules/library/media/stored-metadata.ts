import { createHash, randomUUID } from 'node:crypto';
import { SECOND } from '#contract/constants.ts';
import { withoutMetadata } from '#server/kernel/files/metadata.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { correctInPlace } from './corrections.ts';

/** A run is short, because the server waits for it when it stops. */
const RUN_FOR = 2 * SECOND;

const sha256 = (content: Buffer): string => createHash('sha256').update(content).digest('hex');

/** One that cannot be drawn stays as it is, and does not hold up the rest. */
function cleaned({ log }: Platform, content: Buffer): Promise<Buffer | undefined> {
  return withoutMetadata(content).catch((err) => void log.warn({ err }, 'a stored picture cannot be read'));
}

async function stripNextFile(platform: Platform): Promise<boolean> {
  const { db, storage, now } = platform;
  const old = await db.selectFrom('files').selectAll().where('unchecked', '=', 1).limit(1).executeTakeFirst();
  if (!old) return false;
  const stored = await storage.read(old.key);
  const content = stored && (await cleaned(platform, stored));
  if (content) {
    const { account_id, type } = old;
    const key = `media/${account_id}/${randomUUID()}`;
    // The row comes first, so that the sweep finds the file if this process dies before it is used.
    const fresh = await db
      .insertInto('files')
      .values({ account_id, type, key, hash: sha256(content), size: content.length, stored_at: now() })
      .returningAll()
      .executeTakeFirstOrThrow();
    await storage.write(key, content);
    await transact(platform, (inner) => correctInPlace(inner, old, { file: fresh }));
  }
  await db.updateTable('files').set({ unchecked: 0 }).where('id', '=', old.id).execute();
  return true;
}

/** It keeps its address. */
async function stripNextBrandImage(platform: Platform): Promise<boolean> {
  const { db } = platform;
  const old = await db.selectFrom('brand_images').selectAll().where('unchecked', '=', 1).limit(1).executeTakeFirst();
  if (!old) return false;
  const base64 = (await cleaned(platform, Buffer.from(old.base64, 'base64')))?.toString('base64');
  await db.updateTable('brand_images').set({ base64, unchecked: 0 }).where('id', '=', old.id).execute();
  return true;
}

/** For the pictures that were stored with their metadata. */
export const stripStoredPictures: Job = {
  name: "strip stored pictures' metadata",
  every: 10 * SECOND,
  async run(platform) {
    const until = performance.now() + RUN_FOR;
    for (const next of [stripNextBrandImage, stripNextFile])
      while (performance.now() < until && (await next(platform)));
  },
};
