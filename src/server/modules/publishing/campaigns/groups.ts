import type { Link } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { type Audience, parseAudience, recipients } from './audience.ts';
import { phaseOf } from './timing.ts';

// A campaign stays within the folders of the groups whose members chose or published its devices.

/** The campaigns whose draft, or whose publication, is limited by one of some groups. */
async function limitedBy(
  { db }: Platform,
  column: 'audience' | 'published_audience',
  groups: number[],
): Promise<{ id: number; name: string; published_timing: string | null; audience: Audience }[]> {
  const rows = await db
    .selectFrom('campaigns')
    .select(['id', 'name', 'published_timing', `${column} as json`])
    .where(column, 'not like', '%"groups":[]%')
    .execute();
  return rows.flatMap(({ json, ...row }) => {
    const audience = parseAudience(json);
    return audience?.groups.some((id) => groups.includes(id)) ? { ...row, audience } : [];
  });
}

export const campaignsOfGroups: Link = async (context, groups) => ({
  campaigns: [
    ...(await limitedBy(context, 'audience', groups)),
    ...(await limitedBy(context, 'published_audience', groups)),
  ].map(({ id }) => id),
});

/**
 * A group cannot be deleted while it limits a campaign on screens, which would lose them all. A draft keeps the devices
 * that were ticked. It loses a selection, which would reach further without the group.
 */
export const followDeletedGroups: Subscriber = on('groups.deleted', async (platform, { account, ids }) => {
  for (const { id, name, published_timing } of await limitedBy(platform, 'published_audience', ids)) {
    const screens = await recipients(platform).select('timezone').distinct().where('campaign_id', '=', id).execute();
    const timezones = screens.map(({ timezone }) => timezone);
    if (phaseOf(JSON.parse(published_timing as string), timezones, platform.now()) !== 'ended')
      throw new Refusal(409, 'group_in_use', { text: 'errors.group_limits_campaign', values: { name } });
  }

  const drafts = await limitedBy(platform, 'audience', ids);
  for (const { id, audience } of drafts) {
    const groups = audience.groups.filter((group) => !ids.includes(group));
    const left = audience.selection ? null : JSON.stringify({ ...audience, groups });
    await platform.db
      .updateTable('campaigns')
      .set((eb) => ({ audience: left, version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
  if (drafts.length > 0)
    await emit(platform, 'campaigns.changed', { account, ids: drafts.map(({ id }) => id), fields: ['devices'] });
});
