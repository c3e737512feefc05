import { readFile, writeFile } from 'node:fs/promises';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { TextKey, TextValues } from '#contract/texts.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { copyToScratch, type KeptFile, keepFiles } from '#server/kernel/files/files.ts';
import { removeIfUnused } from '#server/kernel/files/sweep.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { waitForSpace, whileDiskHasSpace } from '#server/kernel/storage/reserve.ts';
import { enqueue, type Postponement, type Task } from '#server/kernel/tasks/task.ts';
import type { Converter, Unconverted } from './formats/format.ts';
import { mendRenditions } from './mending.ts';
import { type Arrival, applyRendition, filesOf } from './renditions.ts';
import { supersededBy } from './room.ts';

// An upload that needs converting is stored first, so that it outlasts the process. A row of `conversions` holds it until
// the task has made its rendition. Whatever removes that row cancels the work: a newer upload, a purge, or the user.

const REPORT_EVERY = SECOND;

export interface Failure {
  text: TextKey;
  values?: TextValues;
}

type Conversion = Arrival & { id: number; file_id: number; key: string; hash: string; thumbnail: string | null };

function findConversion({ db }: Platform, id: number): Promise<Conversion | undefined> {
  return db
    .selectFrom('conversions')
    .innerJoin('file_uses', 'conversion_id', 'conversions.id')
    .innerJoin('files', 'files.id', 'file_id')
    .selectAll('conversions')
    .select(['file_id', 'key', 'hash'])
    .where('conversions.id', '=', id)
    .executeTakeFirst();
}

/** Runs `end` in a transaction, unless the conversion has been ended by something else. */
function endOnce(
  platform: Platform,
  { id, account_id }: Conversion,
  end: (inner: Platform) => Promise<void>,
): Promise<void> {
  return transact(platform, async (inner) => {
    await lockAccount(inner, account_id);
    if (await inner.db.deleteFrom('conversions').where('id', '=', id).returning('id').executeTakeFirst())
      await end(inner);
  });
}

/** An item that had a file keeps it. */
export async function failConversion(platform: Platform, id: number, failure: Failure): Promise<void> {
  const conversion = await findConversion(platform, id);
  if (!conversion) return;
  await endOnce(platform, conversion, async (inner) => {
    const { account_id: account, media_id } = conversion;
    const item = inner.db
      .updateTable('media')
      .set({ failure: JSON.stringify(failure) })
      .where('id', '=', media_id);
    await item.set({ status: 'ready' }).execute();
    await item.set({ status: 'failed', size: 0 }).where('files', '=', '[]').where('url', 'is', null).execute();
    await emit(inner, 'media.failed', { account, ids: [media_id] });
  });
  if (!platform.db.isTransaction) await removeIfUnused(platform, conversion.file_id);
}

/** Before a newer upload. A publish that waits for the item must not take a file that nobody has published. */
export async function cancelConversionOf(platform: Platform, media_id: number): Promise<void> {
  const own = platform.db.selectFrom('conversions').select('id').where('media_id', '=', media_id);
  for (const { id } of await own.execute()) await failConversion(platform, id, { text: 'uploads.cancelled' });
}

interface Following {
  cancelled: AbortSignal;
  onProgress(share: number): void;
  stop(): void;
}

/** Stores the progress each second, which also finds out when the conversion has been cancelled. */
function follow({ db, bus }: Platform, { id, account_id }: Conversion): Following {
  const cancelling = new AbortController();
  let [percent, told] = [0, 0];
  async function report(): Promise<void> {
    const row = db.updateTable('conversions').set({ percent }).where('id', '=', id).returning('id');
    if (!(await row.executeTakeFirst())) cancelling.abort();
    else if (percent !== told) bus.publish('changed', { account: account_id, section: 'media' });
    told = percent;
  }
  // An outage of the database is no reason to give up the work that is done.
  const timer = setInterval(() => report().catch(() => {}), REPORT_EVERY);
  return {
    cancelled: cancelling.signal,
    stop: (): void => clearInterval(timer),
    onProgress(share: number): void {
      percent = Math.max(0, Math.min(99, Math.floor(100 * share) || 0));
    },
  };
}

async function convert(
  platform: Platform,
  converter: Converter,
  conversion: Conversion,
  lease: AbortSignal,
): Promise<'done' | Postponement> {
  const { storage, settings } = platform;
  const { cancelled, onProgress, stop } = follow(platform, conversion);
  const signal = AbortSignal.any([lease, cancelled]);
  try {
    await storage.withScratch(async (folder) => {
      const rendition = await whileDiskHasSpace(platform, async (full) => {
        const until = AbortSignal.any([signal, full]);
        const path = await copyToScratch(platform, conversion, folder, until);
        return converter.convert({ path, settings, account: conversion.account_id, signal: until }, onProgress);
      });
      if (conversion.thumbnail && rendition.thumbnail)
        await writeFile(rendition.thumbnail.path, conversion.thumbnail, 'base64');
      async function use(kept: KeptFile[]): Promise<void> {
        await mendRenditions(platform, conversion.file_id, rendition, kept);
        await endOnce(platform, conversion, (inner) =>
          applyRendition(inner, conversion, rendition, { kept, original: conversion.file_id }),
        );
      }
      const superseded = await supersededBy(platform, conversion.media_id);
      await keepFiles(platform, conversion.account_id, filesOf(rendition), use, { superseded });
    });
  } catch (error) {
    if (signal.aborted) return 'done';
    const postponement = await waitForSpace(platform, error);
    if (postponement) return postponement;
    if (!(error instanceof Refusal)) throw error;
    const { text = `errors.${error.code}`, values } = error.details;
    await failConversion(platform, conversion.id, { text, values });
  } finally {
    stop();
  }
  return 'done';
}

export function conversionTask(converter: Converter): Task<{ id: number }> {
  return {
    name: `media.convert-${converter.name}`,
    lane: converter.lane,
    retry: { maxAttempts: 4, firstDelay: 5 * SECOND, maxDelay: MINUTE },
    async run(platform, { id }, { signal }) {
      const conversion = await findConversion(platform, id);
      return conversion ? convert(platform, converter, conversion, signal) : 'done';
    },
    async onEnd(platform, { id }, outcome) {
      if (outcome === 'failed') await failConversion(platform, id, { text: 'uploads.gave_up' });
    },
  };
}

/** A customer's tasks are dropped when it is deleted. */
export function resumeConversions(converter: Converter): Subscriber {
  return on('account.restored', async (platform, { account }) => {
    const waiting = platform.db.selectFrom('conversions').select('id').where('converter', '=', converter.name);
    for (const { id } of await waiting.orderBy('id').execute())
      await enqueue(platform, conversionTask(converter), { id }, { accountId: account });
  });
}

/** In the upload's transaction. A new item shows what is known already; one that has a file keeps all of it for now. */
export async function startConversion(
  platform: Platform,
  arrival: Arrival,
  { converter, thumbnail: chosen, ...facts }: Unconverted,
  file_id: number,
): Promise<void> {
  const { db } = platform;
  const { account_id, media_id, user_id, file_name, size } = arrival;
  const item = db.updateTable('media').where('id', '=', media_id);
  await item.set({ status: 'converting', failure: null }).execute();
  await item
    .set({ ...facts, user_id, file_name, size })
    .where('files', '=', '[]')
    .where('url', 'is', null)
    .execute();
  const thumbnail = chosen && (await readFile(chosen.path, 'base64'));
  const { id } = await db
    .insertInto('conversions')
    .values({ ...arrival, converter: converter.name, thumbnail })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db.insertInto('file_uses').values({ file_id, conversion_id: id }).execute();
  await enqueue(platform, conversionTask(converter), { id }, { accountId: account_id });
}
