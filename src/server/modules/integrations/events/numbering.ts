import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY, HOUR } from '#contract/constants.ts';
import { EVENT_DAYS } from '#contract/webhooks.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import { SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { addDeliveries } from '../webhooks/queue.ts';
import { lockFeed } from './feed-lock.ts';

// Row ids commit out of order on PostgreSQL, so a reader that followed them would pass over a slow writer's event.
// Events therefore get their positions after they have committed, under their feed's lock. Writers never take that lock.

/** Numbers one batch of an account's new events, and queues their deliveries. Says whether more may be waiting. */
export async function numberEvents(outer: Platform, account: number): Promise<boolean> {
  const unnumbered = ({ db }: Platform) => db.selectFrom('public_events').select('id').where('position', 'is', null);
  if (!(await unnumbered(outer).where('account_id', '=', account).limit(1).executeTakeFirst())) return false;

  // Confined only inside, so that the job of all accounts does not queue for one account's connections.
  return transact(outer, async (inner) => {
    const platform = confinedTo(inner, account);
    const { db } = platform;
    const last = await lockFeed(platform, account);
    const ids = (await unnumbered(platform).orderBy('id').limit(SMALL_BATCH).execute()).map(({ id }) => id);
    if (ids.length === 0) return false;

    const cases = ids.map((id, index) => `when ${id} then ${last + index + 1}`).join(' ');
    const numbered = await db
      .updateTable('public_events')
      .set({ position: sql.raw<number>(`case id ${cases} end`) })
      .where('id', 'in', ids)
      .returning(['id', 'type', 'about_account'])
      .execute();
    await db
      .updateTable('event_feeds')
      .set({ last_position: last + ids.length })
      .execute();
    await addDeliveries(
      platform,
      account,
      numbered.sort((one, other) => one.id - other.id),
    );
    return ids.length === SMALL_BATCH;
  });
}

/** One batch for each account in a run, so that a flood in one delays no other. */
export const numberNewEvents: Job = {
  name: 'number new events',
  every: 250,
  async run(platform) {
    const accounts = platform.db.selectFrom('public_events').select('account_id').distinct();
    for (const { account_id } of await accounts.where('position', 'is', null).execute()) {
      await numberEvents(platform, account_id);
      await setImmediate();
    }
  },
};

/** Says whether more may be waiting. */
function removeOldBatch(outer: Platform, account: number, cutoff: number): Promise<boolean> {
  return transact(confinedTo(outer, account), async (platform) => {
    const { db } = platform;
    await lockFeed(platform, account);
    const old = db.selectFrom('public_events').select('id').where('at', '<=', cutoff).limit(SMALL_BATCH);
    const removed = await db.deleteFrom('public_events').where('id', 'in', old).returning('position').execute();
    const through = Math.max(0, ...removed.map(({ position }) => position ?? 0));
    await db
      .updateTable('event_feeds')
      .set({ expired_through: through })
      .where('expired_through', '<', through)
      .execute();
    return removed.length === SMALL_BATCH;
  });
}

/** With their deliveries. A feed notes how far it has lost events, so that a reader who is behind that can be told. */
export const removeOldEvents: Job = {
  name: 'remove old events',
  every: HOUR,
  irreversible: true,
  async run(platform) {
    const { db, now } = platform;
    const cutoff = now() - EVENT_DAYS * DAY;
    const old = db.selectFrom('public_events').select('id').where('at', '<=', cutoff);
    const feeds = await db
      .selectFrom('event_feeds')
      .select('account_id')
      .where(({ exists }) => exists(old.whereRef('account_id', '=', db.dynamic.ref('event_feeds.account_id'))))
      .execute();
    for (const { account_id } of feeds)
      do await setImmediate();
      while (await removeOldBatch(platform, account_id, cutoff));
    await db.deleteFrom('deliveries').where('event_id', 'is', null).where('due_at', '<=', cutoff).execute();
  },
};
