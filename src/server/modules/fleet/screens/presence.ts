import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import { ONLINE_WINDOW } from '#contract/constants.ts';
import type { StatusChange } from '#contract/schemas/live.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { batches, groupedBy, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';

const CHANGED = ['id', 'account_id', 'last_connected'] as const;

interface Changed {
  id: number;
  account_id: number;
  last_connected: number | null;
}

export interface Presence extends Job {
  /** Notes a screen's own heartbeat. Nothing else moves `last_connected`. */
  heard(deviceId: number): void;
}

async function emitStatus(platform: Platform, status: StatusChange['status'], changed: Changed[]): Promise<void> {
  for (const [account, devices] of groupedBy(changed, ({ account_id }) => account_id)) {
    const statuses = devices.map(({ id, last_connected }) => ({
      id,
      status,
      last_connected: isoInstant(last_connected),
    }));
    await emit(platform, `screens.${status}`, { account, ids: devices.map(({ id }) => id), statuses });
  }
}

/** On PostgreSQL, rows that a long change holds are left for a later run: waiting for them could deadlock with it. */
function unlocked({ db, settings }: Platform): SelectQueryBuilder<Tables, 'devices', { id: number }> {
  const devices = db.selectFrom('devices').select('id');
  return settings.DATABASE_URL ? devices.forNoKeyUpdate().skipLocked() : devices;
}

/** Gives the ids that had to be left for later. */
function markOnline(outer: Platform, ids: number[]): Promise<number[]> {
  return transact(outer, async (platform) => {
    const { db, now } = platform;
    // As a subquery, PostgreSQL would run this again for each online device while its statistics say that few are.
    const free = await idsOf(unlocked(platform).where('id', 'in', ids));
    // No device has the id 0, and SQL has no empty list.
    const heard = db
      .updateTable('devices')
      .set({ last_connected: now() })
      .where('id', 'in', [0, ...free]);
    const stayed = await heard.where('online', '=', 1).returning('id').execute();
    const returned = await heard
      .set({ online: 1 })
      .where('online', '=', 0)
      .where('deleted_at', 'is', null)
      .returning(CHANGED)
      .execute();
    await emitStatus(platform, 'online', returned);

    const done = new Set([...stayed, ...returned].map(({ id }) => id));
    const rest = ids.filter((id) => !done.has(id));
    if (rest.length === 0) return [];
    return (
      await db.selectFrom('devices').select('id').where('id', 'in', rest).where('deleted_at', 'is', null).execute()
    ).map(({ id }) => id);
  });
}

async function markSilentOffline(outer: Platform): Promise<void> {
  const isSilent = (eb: ExpressionBuilder<Tables, 'devices'>): Expression<SqlBool> =>
    // A literal, or the partial index on online devices is not used.
    eb('online', '=', eb.lit(1)).and('last_connected', '<', outer.now() - ONLINE_WINDOW);
  // Most runs find none, and need no transaction.
  if (!(await outer.db.selectFrom('devices').select('id').where(isSilent).limit(1).executeTakeFirst())) return;
  await transact(outer, async (platform) => {
    const silent = platform.db
      .updateTable('devices')
      .set({ online: 0 })
      .where('id', 'in', unlocked(platform).where(isSilent));
    await emitStatus(platform, 'offline', await silent.returning(CHANGED).execute());
  });
}

/** Writes heartbeats in batches, and emits each device that comes online or falls silent. */
export function createPresence(): Presence {
  const heard = new Set<number>();
  return {
    name: 'presence',
    every: 250,
    everywhere: true,
    atStartAndStop: true,
    heard: (deviceId) => void heard.add(deviceId),
    async run(platform) {
      for await (const batch of batches([...heard], SMALL_BATCH)) {
        // They are forgotten only once they are stored, so that the database going away makes no screen look silent.
        const left = await markOnline(platform, batch);
        for (const id of batch) heard.delete(id);
        for (const id of left) heard.add(id);
      }
      await markSilentOffline(platform);
    },
  };
}
