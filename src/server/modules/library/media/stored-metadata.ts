import { DAY, SECOND } from '#contract/constants.ts';
import { CONVERSION_LIMITS } from '#contract/limits.ts';
import { DamagedFile } from '#server/kernel/files/damage.ts';
import { copyToScratch, keepFiles } from '#server/kernel/files/files.ts';
import { imageWorker } from '#server/kernel/files/images.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { correctInPlace, type FileRow } from './corrections.ts';

/** A run is short, because the server waits for it when it stops. */
const RUN_FOR = 2 * SECOND;

/** Nobody waits for this work, so it takes no place that a request may need. */
const LANE = 'stored-pictures';

/** The values of `files.unchecked`. */
const UNCHECKED = { no: 0, due: 1, damaged: 2 } as const;

/** One that is too heavy to draw stays as it is, and does not hold up the rest. */
function skipped({ log }: Platform, err: unknown): undefined {
  if (!(err instanceof Refusal && err.code === 'too_large')) throw err;
  log.warn({ err }, 'a stored picture cannot be read');
  return undefined;
}

async function stripFile(platform: Platform, old: FileRow, folder: string): Promise<void> {
  const { account_id: account, type } = old;
  const copy = await copyToScratch(platform, old, folder);
  const path = await imageWorker
    .run('stripFile', [copy], { account, lane: LANE, ...CONVERSION_LIMITS.picture })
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
  const { db, storage, log } = platform;
  const old = await db
    .selectFrom('files')
    .selectAll()
    .where('unchecked', '=', UNCHECKED.due)
    .limit(1)
    .executeTakeFirst();
  if (!old) return false;
  let unchecked: FileRow['unchecked'] = UNCHECKED.no;
  try {
    await storage.withScratch((folder) => stripFile(platform, old, folder));
  } catch (err) {
    if (!(err instanceof DamagedFile)) throw err;
    log.warn(err.message);
    unchecked = UNCHECKED.damaged;
  }
  await db.updateTable('files').set({ unchecked }).where('id', '=', old.id).execute();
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

/** One that has been mended has its metadata again. */
export const retryDamagedPictures: Job = {
  name: 'look at damaged pictures again',
  every: DAY,
  async run({ db }) {
    await db
      .updateTable('files')
      .set({ unchecked: UNCHECKED.due })
      .where('unchecked', '=', UNCHECKED.damaged)
      .execute();
  },
};
