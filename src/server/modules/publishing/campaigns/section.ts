import { sql } from 'kysely';
import { DAY, ROOT_FOLDER } from '#contract/constants.ts';
import { CAMPAIGN_DAYS } from '#contract/content.ts';
import {
  type Campaign,
  type CampaignChange,
  type CampaignTiming,
  campaign,
  campaignChange,
} from '#contract/schemas/campaign.ts';
import type { Scope, Targeting } from '#contract/schemas/section.ts';
import { referencesOfPlaylist } from '#domain/references.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { type Context, demand, wholeAccount } from '#server/kernel/gate/actor.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { resolveTargets } from '#server/kernel/sections/listing.ts';
import { type Field, noData, oneByOne } from '#server/kernel/sections/section.ts';
import { devicesSection } from '#server/modules/fleet/index.ts';
import { contentFields, loadFiled, recordUses } from '#server/modules/library/index.ts';
import { type Audience, groupsOf, parseAudience, recipients, timezonesOf } from './audience.ts';
import { stopCampaign } from './ending.ts';
import { rewriteSelections } from './selections.ts';
import { demandFutureEnd, phaseOf } from './timing.ts';

function screensByZone(
  context: Context,
  ids: number[],
): Promise<{ campaign_id: number; timezone: string; count: number }[]> {
  return recipients(context)
    .select(['campaign_id', 'timezone', sql<number>`count(*)`.as('count')])
    .where('campaign_id', 'in', ids)
    .groupBy(['campaign_id', 'timezone'])
    .execute();
}

async function load(context: Context, ids: number[]): Promise<Campaign[]> {
  const screens = await screensByZone(context, ids);
  return (await loadFiled(context, 'campaigns', ids)).map(({ filed, row }) => {
    const own = screens.filter(({ campaign_id }) => campaign_id === row.id);
    const timezones = own.map(({ timezone }) => timezone);
    const published: CampaignTiming | null = JSON.parse(row.published_timing ?? 'null');
    const audience = parseAudience(row.audience);
    const off = row.last_published ? 'stopped' : 'unpublished';
    return {
      ...filed,
      ...(JSON.parse(row.timing) as CampaignTiming),
      items: JSON.parse(row.items),
      devices: audience && (audience.selection ? { selection: audience.selection } : { resources: audience.resources }),
      status: published ? phaseOf(published, timezones, context.now()) : off,
      draft: row.draft > 0,
      published,
      last_published: isoInstant(row.last_published),
      screens: own.reduce((sum, { count }) => sum + count, 0),
    };
  });
}

const scopeOf = ({ folder = ROOT_FOLDER, filter = '', search = '' }: Scope): string =>
  JSON.stringify([folder, filter, search]);

function isSameSet(one: number[] = [], other: number[] = []): boolean {
  const { size } = new Set([...one, ...other]);
  return size === new Set(one).size && size === new Set(other).size;
}

/**
 * A device that was chosen before may have been deleted since. Any other must be one that the actor sees. Sending the same
 * choice again, or only other exceptions to it, does not free it from the folders of the group that made it.
 */
async function audienceFor(context: Context, devices: Targeting, before: Audience | null): Promise<Audience> {
  const { resources, selection } = devices;
  demand(context.actor, 'view_devices');
  if (!resources === !selection) throw invalid('devices', 'validation.resources_or_selection');
  const groups = groupsOf(context.actor);
  if (selection) {
    const kept = before?.selection && scopeOf(before.selection) === scopeOf(selection) ? before : undefined;
    if (kept && isSameSet(kept.selection?.except, selection.except)) return kept;
    await resolveTargets(context, devicesSection, { selection });
    return {
      selection: { ...selection, count: undefined },
      groups: [...new Set([...(kept?.groups ?? []), ...groups])],
    };
  }
  if (before?.resources && isSameSet(before.resources, resources)) return before;
  const known = new Set(before?.resources);
  await resolveTargets(context, devicesSection, { resources: resources?.filter((id) => !known.has(id)) });
  return { resources: [...new Set(resources)], groups };
}

async function save(context: Context, id: number, change: CampaignChange): Promise<void> {
  const { name: _name, folder: _folder, tags: _tags, version: _version, items, devices, ...times } = change;
  if (!items && devices === undefined && Object.keys(times).length === 0) return;
  const { db, now } = context;
  const row = await db.selectFrom('campaigns').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const before: CampaignTiming = JSON.parse(row.timing);
  const timing = { ...before, ...times };
  const { start_date, end_date } = timing;
  if (end_date < start_date) throw invalid('end_date', 'validation.campaign.backwards');
  if (!timing.start_time !== !timing.end_time) throw invalid('end_time', 'validation.both_times');
  if (end_date !== before.end_date) {
    const all = wholeAccount(context).db.selectFrom('devices').where('deleted_at', 'is', null);
    demandFutureEnd(timing, await timezonesOf(all), now());
  }

  const audience = devices && JSON.stringify(await audienceFor(context, devices, parseAudience(row.audience)));
  await db
    .updateTable('campaigns')
    .set({
      ...{ items: JSON.stringify(items), audience, timing: JSON.stringify(timing) },
      ...(!row.published_timing && { start_date, end_date }),
      draft: 1,
    })
    .where('id', '=', id)
    .execute();
  if (items) await recordUses(context, 'campaigns', id, referencesOfPlaylist({ items }));
}

function blank({ now }: Context): object {
  const dates = { start_date: dateOf(now()), end_date: dateOf(now() + (CAMPAIGN_DAYS - 1) * DAY) };
  const timing: CampaignTiming = { ...dates, days: null, start_time: null, end_time: null, mode: 'rotation', every: 3 };
  return { ...dates, timing: JSON.stringify(timing) };
}

function dateField(column: string): Field {
  return { kind: 'exact', value: sql.ref(column), sort: sql.ref(column) };
}

/** One that was stopped, or is over, waits for nobody. `end_date` is the published one, if there is one. */
function changesField(now: number): Field {
  const waiting = sql`draft > 0 and (last_published is null or published_timing is not null)
    and (end_date >= ${dateOf(now)} or published_timing <> timing)`;
  return { kind: { choices: { unpublished: 1 } }, value: sql`case when ${waiting} then 1 else 0 end` };
}

export const campaignsSection: EditedSection<Campaign, CampaignChange> = {
  name: 'campaigns',
  view: 'view_campaigns',
  schema: campaign,
  filing: {
    edit: 'edit_campaigns',
    delete: 'delete_campaigns',
    async onTrash(context, ids) {
      for (const id of ids) await stopCampaign(context, id);
    },
  },
  fields: (now) =>
    contentFields('campaigns', {
      start_date: dateField('start_date'),
      end_date: dateField('end_date'),
      changes: changesField(now),
    }),
  filters: { of: 'devices', rewrite: rewriteSelections },
  size: bytesIn('items', 'audience'),
  load,
  editing: {
    add: 'add_campaigns',
    creation: campaignChange.required({ name: true }),
    change: campaignChange,
    blank,
    save,
  },
  operations: { stop: oneByOne('publish_campaigns', noData, stopCampaign) },
};
