import { sql } from 'kysely';
import { DAY, SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { lockAccount, withAccountLock } from '#server/kernel/database/locking.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { hintScreens } from '#server/modules/fleet/index.ts';
import { removeOverlays } from '../overlays/overlays.ts';
import { loadTakeover } from './listing.ts';
import { recipients } from './takeovers.ts';

async function forgetOldest({ db }: Platform): Promise<void> {
  const ended = db.selectFrom('takeovers').select('id').where('ended_at', 'is not', null);
  const ids = (await idsOf(ended.orderBy('ended_at', 'desc').orderBy('id', 'desc'))).slice(LIMITS.endedTakeovers);
  if (ids.length === 0) return;
  await db.deleteFrom('takeover_devices').where('takeover_id', 'in', ids).execute();
  await db.deleteFrom('takeovers').where('id', 'in', ids).execute();
}

/** Does nothing to one that has ended. It needs the account's lock, and a database that is confined to the account. */
async function close(platform: Platform, id: number, ended_at: number, label?: string): Promise<void> {
  const open = platform.db.updateTable('takeovers').where('id', '=', id).where('ended_at', 'is', null);
  const closed = await open.set({ ended_at }).returning(['account_id', 'overlay_id']).executeTakeFirst();
  if (!closed) return;
  await emit(platform, 'takeovers.ended', { account: closed.account_id, ids: [id], label });
  if (closed.overlay_id) await removeOverlays(platform, [closed.overlay_id]);
  await forgetOldest(platform);
}

export function endTakeover(outer: Context, id: number): Promise<void> {
  return withAccountLock(outer, async (context) => {
    const { name, ended_at, may_end } = await loadTakeover(context, id);
    if (ended_at) return;
    if (!may_end) throw new Refusal(403, 'takeover_beyond_group');
    hintScreens(context, await idsOf(recipients(context).select('devices.id').where('takeover_id', '=', id)));
    await close(context, id, context.now(), name);
  });
}

/** Screens need no hint of this: each ends a takeover by its own clock. */
export const closeExpiredTakeovers: Job = {
  name: 'close takeovers whose time has run out',
  every: SECOND,
  irreversible: true,
  async run(platform) {
    const due = platform.db
      .selectFrom('takeovers')
      .select(['id', 'account_id', 'ends_at'])
      .where('ended_at', 'is', null);
    for (const { id, account_id, ends_at } of await due.where('ends_at', '<=', platform.now()).execute())
      await transact(confinedTo(platform, account_id), async (inner) => {
        await lockAccount(inner, account_id);
        await close(inner, id, ends_at);
      });
  },
};

/** One that was sent while the clock was wrongly ahead has begun now. If its end is out of reach, it keeps its length. */
export async function rewindTakeovers({ db, now }: Platform, from: number): Promise<void> {
  const present = now();
  const early = db.updateTable('takeovers').where('started_at', '>=', Math.max(from, present));
  await early
    .set({ ends_at: sql`ends_at - started_at + ${present}` })
    .where('ends_at', '>', present + LIMITS.takeoverDays * DAY)
    .execute();
  await early.set({ started_at: present }).execute();
}
