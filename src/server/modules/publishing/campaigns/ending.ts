import { MINUTE } from '#contract/constants.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { removeOverlays } from '../overlays/overlays.ts';
import { matchDevices } from './matching.ts';

/** A group's member may not change what screens outside their folders play. */
export async function demandOwnScreens({ db, actor }: Context, id: number): Promise<void> {
  if (!actor.group?.folders.has('devices')) return;
  const beyond = db
    .selectFrom('campaign_devices')
    .select('device_id as id')
    .where('campaign_id', '=', id)
    .where('device_id', 'not in', db.selectFrom('devices').select('devices.id'));
  if ((await idsOf(beyond.limit(1))).length > 0) throw new Refusal(403, 'campaign_beyond_group');
}

/** Takes a campaign off its screens, and gives its name if it was on them. It needs the account's lock. */
async function withdraw(platform: Platform, id: number): Promise<string | undefined> {
  const { db } = platform;
  const own = db.selectFrom('campaigns').select(['account_id', 'name', 'overlay_id']).where('id', '=', id);
  const row = await own.where('ends_at', 'is not', null).executeTakeFirst();
  if (!row) return undefined;
  const off = { overlay_id: null, ends_at: null, published_audience: null };
  await db.updateTable('campaigns').set(off).where('id', '=', id).execute();
  await matchDevices(platform, row.account_id, id);
  if (row.overlay_id) await removeOverlays(platform, [row.overlay_id]);
  return row.name;
}

/** Under the account's lock. One that is on no screen stays as it is. */
export async function stopCampaign(context: Context, id: number): Promise<void> {
  await demandOwnScreens(context, id);
  const label = await withdraw(context, id);
  if (label === undefined) return;
  const row = await context.db.selectFrom('campaigns').select('timing').where('id', '=', id).executeTakeFirstOrThrow();
  const { start_date, end_date } = JSON.parse(row.timing);
  const stopped = { published_timing: null, draft: 1, start_date, end_date } as const;
  await context.db.updateTable('campaigns').set(stopped).where('id', '=', id).execute();
  await emit(context, 'campaigns.ended', { ids: [id], label });
}

/** Screens end a campaign by their own clocks. This lets go of its files. */
export const closeEndedCampaigns: Job = {
  name: 'close campaigns that have ended',
  every: MINUTE,
  irreversible: true,
  async run(platform) {
    const due = ({ db }: Platform) =>
      db.selectFrom('campaigns').select(['id', 'account_id']).where('ends_at', '<=', platform.now());
    for (const { id, account_id } of await due(platform).execute())
      await transact(confinedTo(platform, account_id), async (inner) => {
        await lockAccount(inner, account_id);
        // It may have been published again, with a later end.
        if (!(await due(inner).where('id', '=', id).executeTakeFirst())) return;
        await withdraw(inner, id);
        await emit(inner, 'campaigns.ended', { account: account_id, ids: [id] });
      });
  },
};
