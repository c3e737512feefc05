import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SECOND } from '#contract/constants.ts';
import { CONVERSION_LIMITS } from '#contract/limits.ts';
import { keepFiles } from '#server/kernel/files/files.ts';
import { imageWorker } from '#server/kernel/files/images.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { correctInPlace, type FileRow } from './corrections.ts';

/** A run is short, because the server waits for it when it stops. */
const RUN_FOR = 2 * SECOND;

/** Nobody waits for this work, so it takes no place that a request may need. */
const LANE = 'stored-pictures';

/** One that is too heavy to draw stays as it is, and does not hold up the rest. */
function skipped({ log }: Platform, err: unknown): undefined {
  if (!(err instanceof Refusal && err.code === 'too_large')) throw err;
  log.warn({ err }, 'a stored picture cannot be read');
  return undefined;
}

async function stripFile(platform: Platform, old: FileRow, folder: string): Promise<void> {
  const { account_id: account, key, type } = old;
  const stored = await platform.storage.stream(key);
  if (!stored) return;
  await writeFile(join(folder, 'file'), stored);
  const path = await imageWorker
    .run('stripFile', [join(folder, 'file')], { account, lane: LANE, ...CONVERSION_LIMITS.picture })
    .catch((error) => skipped(platform, error));
  if (path)
    await keepFiles(
      platform,
      account,
      [{ path, type }],
      ([file]) => transact(platform, (inner) => correctInPlace(inner, old, { file })),
      { beyondQuota: true },
    );
}

async function stripNextFile(platform: Platform): Promise<boolean> {
  const { db, storage } = platform;
  const old = await db.selectFrom('files').selectAll().where('unchecked', '=', 1).limit(1).executeTakeFirst();
  if (!old) return false;
  await storage.withScratch((folder) => stripFile(platform, old, folder));
  await db.updateTable('files').set({ unchecked: 0 }).where('id', '=', old.id).execute();
  return true;
}

/** It keeps its address. */
async function stripNextBrandImage(platform: Platform): Promise<boolean> {
  const { db } = platform;
  const old = await db.selectFrom('brand_images').selectAll().where('unchecked', '=', 1).limit(1).executeTakeFirst();
  if (!old) return false;
  const logo = await imageWorker
    .run('readLogo', [Buffer.from(old.base64, 'base64')], { account: old.account_id, lane: LANE })
    .catch((error) => skipped(platform, error));
  const [base64, png] = [logo?.content.toString('base64'), logo?.png.toString('base64')];
  await db.updateTable('brand_images').set({ base64, png, unchecked: 0 }).where('id', '=', old.id).execute();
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
