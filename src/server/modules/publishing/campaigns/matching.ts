import { MINUTE } from '#contract/constants.ts';
import { fold } from '#domain/folding.ts';
import { idList } from '#server/kernel/database/driver.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { hintScreens } from '#server/modules/fleet/index.ts';
import { devicesIn, parseAudience, timezonesOf } from './audience.ts';
import { phaseOf } from './timing.ts';

// Which devices a published campaign reaches is stored, and kept up as they change. So no manifest runs a filter.

async function differences(
  platform: Platform,
  campaign: number,
  among?: number[],
): Promise<Record<'joining' | 'leaving', number[]>> {
  const { db } = platform;
  const row = await db.selectFrom('campaigns').select('published_audience').where('id', '=', campaign).execute();
  let matching = (await devicesIn(platform, parseAudience(row[0]?.published_audience ?? null))).select('id');
  let stored = db.selectFrom('campaign_devices').select('device_id as id').where('campaign_id', '=', campaign);
  if (among) {
    matching = matching.where('devices.id', 'in', idList(db, among));
    stored = stored.where('device_id', 'in', idList(db, among));
  }
  const [wanted, present] = [new Set(await idsOf(matching)), new Set(await idsOf(stored))];
  return {
    joining: [...wanted].filter((id) => !present.has(id)),
    leaving: [...present].filter((id) => !wanted.has(id)),
  };
}

/** Brings a campaign's devices up to date, or only some of them, and hints those that join or leave. In a transaction. */
export async function matchDevices(
  given: Platform,
  account_id: number,
  campaign_id: number,
  among?: number[],
): Promise<void> {
  const platform = confinedTo(given, account_id);
  const { db, bus } = platform;
  const { joining, leaving } = await differences(platform, campaign_id, among);
  if (joining.length + leaving.length === 0) return;
  for await (const ids of batches(joining))
    await db
      .insertInto('campaign_devices')
      .values(ids.map((device_id) => ({ account_id, campaign_id, device_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  for await (const ids of batches(leaving))
    await db
      .deleteFrom('campaign_devices')
      .where('campaign_id', '=', campaign_id)
      .where('device_id', 'in', ids)
      .execute();
  hintScreens(platform, [...joining, ...leaving]);
  bus.publish('changed', { account: account_id, section: 'campaigns' });
}

export async function matchAll(platform: Platform, account: number, among?: number[]): Promise<void> {
  if (among?.length === 0) return;
  const { db } = confinedTo(platform, account);
  const published = db.selectFrom('campaigns').select('id').where('ends_at', 'is not', null).orderBy('id');
  for (const id of await idsOf(published)) await matchDevices(platform, account, id, among);
}

/**
 * Refuses a change to tags or channels by which a campaign would gain screens, as one for `tags ne Schools` does when that
 * tag is deleted. Nobody has chosen those screens, and whoever makes the change may have no right to publish. A new name
 * must not take screens away either, which it would where no filter can follow it, as in a search.
 */
async function demandSameReach(
  platform: Platform,
  column: 'tags' | 'channel',
  change: 'deleted' | 'renamed',
): Promise<void> {
  const { db } = platform;
  const published = db.selectFrom('campaigns').select(['id', 'published_audience', 'published_timing']);
  for (const row of await published.where('ends_at', 'is not', null).execute()) {
    const { filter, search } = parseAudience(row.published_audience)?.selection ?? {};
    if (!search && !filter?.toLowerCase().includes(column)) continue;
    const { joining, leaving } = await differences(platform, row.id);
    const affected = change === 'renamed' ? [...joining, ...leaving] : joining;
    if (affected.length === 0) continue;
    const timezones = await timezonesOf(db.selectFrom('devices').where('id', 'in', idList(db, affected)));
    if (phaseOf(JSON.parse(row.published_timing as string), timezones, platform.now()) !== 'ended')
      throw new Refusal(409, joining.length > 0 ? 'campaign_would_widen' : 'campaign_would_narrow');
  }
}

export const matchingSubscribers: Subscriber[] = [
  on(['accountTags.deleted', 'channels.deleted'], async (platform, { type, account }) => {
    await demandSameReach(platform, type === 'channels.deleted' ? 'channel' : 'tags', 'deleted');
    await matchAll(platform, account);
  }),
  on(['accountTags.changed', 'channels.changed'], async (platform, { type, account, changes }) => {
    if (!changes?.some(({ field, from, to }) => field === 'name' && fold(String(from)) !== fold(String(to)))) return;
    await demandSameReach(platform, type === 'channels.changed' ? 'channel' : 'tags', 'renamed');
    await matchAll(platform, account);
  }),
  on(
    ['devices.changed', 'devices.imported', 'devices.registered', 'devices.deleted', 'devices.restored'],
    async (platform, { account, ids, fields }) => {
      // No filter reads these. They also change as a tag is deleted, before that has been checked above.
      if (fields.join() !== 'media_tag_rules') await matchAll(platform, account, ids);
    },
  ),
  on(['folders.changed', 'folders.deleted', 'folders.restored'], async (platform, { account, section }) => {
    if (section === 'devices') await matchAll(platform, account);
  }),
  on(['groups.changed', 'groups.deleted', 'channels.restored'], (platform, { account }) => matchAll(platform, account)),
];

/** For what changes with no event of the device, such as its status or its licence's, and for a change that crossed a publish. */
export const matchCampaigns: Job = {
  name: 'match campaigns with devices',
  every: MINUTE,
  async run(platform) {
    const published = platform.db.selectFrom('campaigns').select(['id', 'account_id']).where('ends_at', 'is not', null);
    for (const { id, account_id } of await published.execute()) {
      const own = confinedTo(platform, account_id);
      const { joining, leaving } = await differences(own, id);
      if (joining.length + leaving.length > 0)
        await transact(own, async (inner) => {
          await lockAccount(inner, account_id);
          await matchDevices(inner, account_id, id, [...joining, ...leaving]);
        });
    }
  },
};
