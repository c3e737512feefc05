import { CONTENT_SECTIONS, type ContentSection } from '#contract/content.ts';
import type { References } from '#domain/references.ts';
import { idBatches } from '#server/kernel/database/sizes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { filedTable } from '#server/kernel/sections/section.ts';

// Which item uses which. A use outlives the deletion of what is used, so that restoring that restores it too.

/** Records what an item uses now. What it did not use before must exist. */
export async function recordUses(
  { db, actor }: Context,
  user_section: ContentSection,
  user_id: number,
  references: References,
): Promise<void> {
  const before = await db
    .deleteFrom('uses')
    .where('user_section', '=', user_section)
    .where('user_id', '=', user_id)
    .returning(['used_section', 'used_id'])
    .execute();

  for (const used_section of CONTENT_SECTIONS) {
    for await (const ids of batches(references[used_section] ?? [])) {
      const live = db
        .selectFrom(filedTable({ name: used_section }))
        .select('id')
        .where('deleted_at', 'is', null);
      const known = new Set([
        ...(await live.where('id', 'in', ids).execute()).map(({ id }) => id),
        ...before.filter((use) => use.used_section === used_section).map(({ used_id }) => used_id),
      ]);
      if (!ids.every((id) => known.has(id))) throw notFound();
      const use = { account_id: actor.account.id, user_section, user_id, used_section };
      await db
        .insertInto('uses')
        .values(ids.map((used_id) => ({ ...use, used_id })))
        .execute();
    }
  }
}

/** Each of them may have hundreds of uses. */
const STEP_BATCH = 100;

/** One step along the uses: to what `from` uses, or to what uses it. */
export async function step({ db }: Platform, way: 'used' | 'user', from: References): Promise<References> {
  const origin = way === 'used' ? 'user' : 'used';
  const found = new Map<ContentSection, Set<number>>();
  for (const section of CONTENT_SECTIONS) {
    for await (const ids of batches(from[section] ?? [], STEP_BATCH)) {
      const rows = await db
        .selectFrom('uses')
        .select([`${way}_section as section`, `${way}_id as id`])
        .distinct()
        .where(`${origin}_section`, '=', section)
        .where(`${origin}_id`, 'in', ids)
        .execute();
      for (const row of rows) found.set(row.section, (found.get(row.section) ?? new Set<number>()).add(row.id));
    }
  }
  return Object.fromEntries([...found].map(([section, ids]) => [section, [...ids]]));
}

/** All that uses some items, one layer after another. The first holds what uses them directly. */
export async function usersOf(platform: Platform, items: References): Promise<References[]> {
  const layers: References[] = [];
  // Layouts may lead to each other in a circle, so each is followed once.
  const followed = new Set(items.layouts);
  for (let from = items; ; ) {
    const found = await step(platform, 'user', from);
    if (Object.keys(found).length === 0) return layers;
    from = { ...found, layouts: found.layouts?.filter((id) => !followed.has(id)) };
    for (const id of from.layouts ?? []) followed.add(id);
    layers.push(from);
  }
}

/** The channels and the campaigns that these items reach. */
async function reachedBy(platform: Platform, items: References): Promise<Record<'channels' | 'campaigns', number[]>> {
  const layers = [items, ...(await usersOf(platform, items))];
  const reached = (section: ContentSection): number[] => [...new Set(layers.flatMap((layer) => layer[section] ?? []))];
  return { channels: reached('channels'), campaigns: reached('campaigns') };
}

export async function channelsUsing(platform: Platform, items: References): Promise<number[]> {
  return (await reachedBy(platform, items)).channels;
}

async function markCampaigns(platform: Platform, account: number, ids: number[]): Promise<void> {
  const unchanged = platform.db.updateTable('campaigns').set({ draft: 1 }).where('draft', '=', 0);
  for await (const batch of batches(ids)) await unchanged.where('id', 'in', batch).execute();
  if (ids.length > 0) await emit(platform, 'campaigns.outdated', { account, ids });
}

/** A campaign waits for no conversion, so a replaced file is a change to it only once that is ready. */
export const markCampaignsOfReplacedMedia: Subscriber = on('media.ready', async (platform, { account, ids }) =>
  markCampaigns(platform, account, (await reachedBy(platform, { media: ids })).campaigns),
);

/** The ids of some channels, few at a time if their rules are long, since a change of a row writes all of it again. */
export function channelBatches({ db }: Platform, ids: number[]): AsyncGenerator<number[]> {
  return idBatches(db, 'channels', ['schedules', 'overrides'], ids);
}

/** Notes on every channel and campaign that these items reach that it has changes to publish. */
export async function markDrafts(context: Context, section: ContentSection, ids: number[]): Promise<void> {
  const { channels, campaigns } = await reachedBy(context, { [section]: ids });
  const whole = wholeAccount(context);
  await markCampaigns(whole, context.actor.account.id, campaigns);
  for await (const batch of channelBatches(whole, channels))
    await whole.db.updateTable('channels').set({ draft: 1 }).where('id', 'in', batch).where('draft', '!=', 1).execute();
  if (channels.length > 0) await emit(context, 'channels.outdated', { ids: channels });
}
