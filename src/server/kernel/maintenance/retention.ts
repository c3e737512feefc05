import { setImmediate } from 'node:timers/promises';
import { DAY, HOUR } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';

/** Small, so that other writes get their turn. */
const ROWS_AT_ONCE = 5000;

async function prune(
  { db }: Platform,
  table: 'plays' | 'audit',
  column: 'started_at' | 'at',
  cutoff: number,
): Promise<void> {
  const old = db.selectFrom(table).select('id').where(column, '<', cutoff).limit(ROWS_AT_ONCE);
  while ((await db.deleteFrom(table).where('id', 'in', old).executeTakeFirstOrThrow()).numDeletedRows > 0)
    await setImmediate();
}

async function pruneDeviceFiles({ db, storage }: Platform, kind: 'screenshot' | 'log', cutoff: number): Promise<void> {
  const old = db
    .selectFrom('device_files')
    .select(['id', 'key'])
    .where('kind', '=', kind)
    .where('stored_at', '<', cutoff);
  for (const { id } of await old.execute()) {
    // The screen may have sent a new one since the list was made.
    const file = await old.where('id', '=', id).executeTakeFirst();
    if (!file) continue;
    await storage.remove(file.key);
    await db.deleteFrom('device_files').where('id', '=', id).where('stored_at', '<', cutoff).execute();
  }
}

/** Reports read daily totals, which stay when the single plays go. A setting of 0 keeps everything. */
export const applyRetention: Job = {
  name: 'apply retention',
  every: HOUR,
  irreversible: true,
  async run(platform) {
    const { KEEP_PLAYS_DAYS, KEEP_AUDIT_DAYS, KEEP_SCREENSHOTS_DAYS, KEEP_LOGS_DAYS } = platform.settings;
    const cutoff = (days: number): number => (days === 0 ? 0 : platform.now() - days * DAY);
    await prune(platform, 'plays', 'started_at', cutoff(KEEP_PLAYS_DAYS));
    await prune(platform, 'audit', 'at', cutoff(KEEP_AUDIT_DAYS));
    await pruneDeviceFiles(platform, 'screenshot', cutoff(KEEP_SCREENSHOTS_DAYS));
    await pruneDeviceFiles(platform, 'log', cutoff(KEEP_LOGS_DAYS));
  },
};
