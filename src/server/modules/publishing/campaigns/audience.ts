import { type SelectQueryBuilder, sql } from 'kysely';
import { ROOT_FOLDER } from '#contract/constants.ts';
import type { CampaignScreens, CampaignScreensQuery } from '#contract/schemas/campaign.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import { subtree } from '#domain/folder-tree.ts';
import { idList } from '#server/kernel/database/driver.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { type Actor, type Context, meets } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { filterSql, searchSql } from '#server/kernel/sections/filter-sql.ts';
import { fieldsFor } from '#server/kernel/sections/section.ts';
import { devicesSection, namesDeletedField } from '#server/modules/fleet/index.ts';
import { groupOf } from '#server/modules/identity/index.ts';

/** The devices that a campaign is for. It stays within the folders of the `groups` whose members chose or published them. */
export type Audience = Targeting & { groups: number[] };

type Devices = SelectQueryBuilder<Tables, 'devices', object>;

const COUNT = sql<number>`count(*)`;
/** Of a screen that has never been heard, nothing is known. */
const SUPPORTED = sql<number>`case when last_connected is null or report like '%"campaigns"%' then 1 else 0 end`;

export function parseAudience(json: string | null): Audience | null {
  return JSON.parse(json ?? 'null');
}

export function groupsOf({ group }: Actor): number[] {
  return group ? [group.id] : [];
}

async function groupsNamed({ db }: Platform, ids: number[]): Promise<{ id: number; name: string }[]> {
  return ids.length > 0 ? db.selectFrom('user_groups').select(['id', 'name']).where('id', 'in', ids).execute() : [];
}

/** Those that match now. A folder, a group or a field that is gone leaves none. The database must be confined to the account. */
export async function devicesIn(platform: Platform, audience: Audience | null): Promise<Devices> {
  const { db } = platform;
  let devices: Devices = db.selectFrom('devices').where('deleted_at', 'is', null);
  const none = devices.where('devices.id', '=', 0);
  if (!audience || (await groupsNamed(platform, audience.groups)).length < audience.groups.length) return none;
  for (const group_id of audience.groups) {
    const granted = (await groupOf(platform, { group_id }))?.folders.get('devices');
    if (granted?.length === 0) return none;
    if (granted) devices = devices.where('folder_id', 'in', idList(db, granted));
  }
  if (!audience.selection) return devices.where('devices.id', 'in', idList(db, audience.resources ?? []));

  const { filter, search, folder = ROOT_FOLDER, except } = audience.selection;
  if (await namesDeletedField(platform, filter)) return none;
  const fields = await fieldsFor(platform, devicesSection, filter);
  if (filter?.trim()) devices = devices.where(filterSql(fields, filter));
  if (search) devices = devices.where(searchSql(fields, search));
  if (except?.length) devices = devices.where('devices.id', 'not in', idList(db, except));
  // As in the list of devices, only a filter or a search looks into the folders below.
  if (!filter?.trim() && !search) return devices.where('folder_id', '=', folder);
  if (folder === ROOT_FOLDER) return devices;
  const folders = db.selectFrom('folders').select(['id', 'parent_id as parent_folder']);
  return devices.where('folder_id', 'in', idList(db, subtree(await folders.execute(), folder)));
}

/** The rows of published campaigns' devices, as far as `db` reaches those. */
export function recipients({ db }: Platform): SelectQueryBuilder<Tables, 'campaign_devices' | 'devices', object> {
  return db.selectFrom('campaign_devices').innerJoin('devices', 'devices.id', 'campaign_devices.device_id');
}

export async function timezonesOf(devices: Devices): Promise<string[]> {
  return (await devices.select('timezone').distinct().execute()).map(({ timezone }) => timezone);
}

/** The draft's are those that it would reach if the actor published it now. */
export async function listScreens(
  context: Context,
  id: number,
  { of, limit, offset }: CampaignScreensQuery,
): Promise<CampaignScreens> {
  const { db, actor } = context;
  const row = await db
    .selectFrom('campaigns')
    .select(of === 'draft' ? 'audience' : 'published_audience as audience')
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!row) throw notFound();
  const audience = parseAudience(row.audience);
  const devices = await devicesIn(context, audience);
  const { total, supported } = await devices
    .select([COUNT.as('total'), sql<number>`coalesce(sum(${SUPPORTED}), 0)`.as('supported')])
    .executeTakeFirstOrThrow();
  const page = devices
    .select(['id', 'name', SUPPORTED.as('supported')])
    .orderBy('supported')
    .orderBy('name_sort')
    .orderBy('id')
    .limit(limit)
    .offset(offset);
  const rows = meets(actor, 'view_devices') ? await page.execute() : [];
  return {
    resources: rows.map((device) => ({ ...device, supported: device.supported === 1 })),
    total,
    unsupported: total - supported,
    groups: (await groupsNamed(context, audience?.groups ?? [])).map(({ name }) => name),
  };
}
