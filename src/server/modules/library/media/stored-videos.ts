import { MINUTE, SECOND } from '#contract/constants.ts';
import { copyToScratch, type KeptFile, keepFiles, type LocalFile } from '#server/kernel/files/files.ts';
import { removeIfUnused } from '#server/kernel/files/sweep.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { waitForSpace, whileDiskHasSpace } from '#server/kernel/storage/reserve.ts';
import { enqueue, type Task } from '#server/kernel/tasks/task.ts';
import { correctInPlace, type FileRow } from './corrections.ts';
import { hasFfmpeg } from './formats/video/ffmpeg.ts';
import { type Improvement, improveVideo, makeLarger } from './formats/video/follow-up.ts';

// Work on videos that play already: see `files.follow_up`. It has a lane of its own, so that no upload waits for it.

const QUEUED_PER_RUN = 200;
/** Time for a server that has just been upgraded to meet its screens again. */
const START_AFTER = MINUTE;

async function setFollowUp({ db }: Platform, id: number, follow_up: FileRow['follow_up']): Promise<void> {
  await db.updateTable('files').set({ follow_up }).where('id', '=', id).execute();
}

/** The file to work from. Undefined if nothing needs the work any more. */
async function sourceOf({ db }: Platform, file: FileRow): Promise<Pick<FileRow, 'key' | 'hash'> | undefined> {
  const uses = db.selectFrom('file_uses').where('file_id', '=', file.id);
  if (file.follow_up !== 'larger') return (await uses.select('file_id').executeTakeFirst()) && file;
  return db
    .selectFrom('files')
    .innerJoin('file_uses', 'file_id', 'files.id')
    .select(['key', 'hash'])
    .where('original_of', 'in', uses.select('media_id'))
    .executeTakeFirst();
}

async function apply(
  platform: Platform,
  old: FileRow,
  improvement: Improvement,
  next: FileRow['follow_up'],
): Promise<void> {
  const { facts, file, larger, thumbnail } = improvement;
  const made = [file, larger, thumbnail].filter((one) => one !== undefined);
  const stored = await keepFiles(
    platform,
    old.account_id,
    made,
    (kept) =>
      transact(platform, async (inner) => {
        const keptOf = (one?: LocalFile): KeptFile | undefined => one && kept[made.indexOf(one)];
        const files = { file: keptOf(file), larger: keptOf(larger), thumbnail: keptOf(thumbnail) };
        if (facts || made.length > 0)
          await correctInPlace(inner, old, { facts, ...files, keepOriginal: Boolean(file) });
        await setFollowUp(inner, old.id, next);
        return kept;
      }),
    // A screen can do without the larger rendition, but not without the rest.
    { beyondQuota: old.follow_up !== 'larger' },
  );
  await removeIfUnused(platform, ...stored.map(({ id }) => id));
}

export const followUpTask: Task<{ id: number }> = {
  name: 'media.follow-up-video',
  lane: { name: 'stored-videos', concurrency: 2, perAccount: 1 },
  retry: { maxAttempts: 6, firstDelay: MINUTE, maxDelay: 60 * MINUTE },
  async run(platform, { id }, { signal }) {
    const { db, storage, settings, log } = platform;
    const file = await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
    const canConvert = hasFfmpeg(settings);
    if (!file?.follow_up || (file.follow_up !== 'probe' && !canConvert)) return 'done';
    const stored = await sourceOf(platform, file);
    if (!stored) return 'failed';
    try {
      await storage.withScratch(async (folder) => {
        const improvement = await whileDiskHasSpace(platform, async (full): Promise<Improvement> => {
          const until = AbortSignal.any([signal, full]);
          const path = await copyToScratch(platform, stored, folder, until);
          const source = { path, settings, account: file.account_id, signal: until };
          return file.follow_up === 'larger' ? { larger: await makeLarger(source) } : improveVideo(source);
        });
        await apply(platform, file, improvement, canConvert ? null : 'convert');
      });
      return 'done';
    } catch (error) {
      if (signal.aborted) return 'retry';
      const postponement = await waitForSpace(platform, error);
      if (postponement) return postponement;
      if (!(error instanceof Refusal)) throw error;
      log.warn(
        { file: file.key, cause: error.details.text ?? error.code },
        'a stored video cannot be converted, and stays as it is',
      );
      return 'failed';
    }
  },
  async onEnd(platform, { id }, outcome) {
    if (outcome === 'failed') await setFollowUp(platform, id, null);
  },
};

export const queueStoredVideos: Job = {
  name: 'queue work on stored videos',
  every: 10 * SECOND,
  async run(platform) {
    const { db, settings, now } = platform;
    const queued = db.selectFrom('tasks').select('key').where('name', '=', followUpTask.name);
    const files = await db
      .selectFrom('files')
      .select(['id', 'account_id', 'key', 'follow_up'])
      .where('follow_up', 'in', hasFfmpeg(settings) ? ['probe', 'convert', 'larger'] : ['probe'])
      .where('key', 'not in', queued)
      // One that is just being stored has no use yet.
      .where((eb) => eb.exists(eb.selectFrom('file_uses').select('file_id').whereRef('file_id', '=', 'files.id')))
      .limit(QUEUED_PER_RUN)
      .execute();
    for (const { id, account_id: accountId, key, follow_up } of files) {
      const runAt = now() + (follow_up === 'larger' ? 0 : START_AFTER);
      await enqueue(platform, followUpTask, { id }, { accountId, key, runAt });
    }
  },
};
