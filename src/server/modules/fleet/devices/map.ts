import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import {
  type Area,
  type Cluster,
  cluster,
  type MapList,
  type MapListQuery,
  type MapQuery,
  mapList,
  mapListQuery,
  mapQuery,
} from '#contract/schemas/device-map.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { itemsBelow, loadItems } from '#server/kernel/sections/listing.ts';
import { devicesSection } from './section.ts';

/** About a metre, and finer than a position that is typed. */
const SMALLEST_SPAN = 0.00001;

type Devices = SelectQueryBuilder<Tables, 'devices', object>;

/** What `positionOf()` gives, in SQL. */
function coordinate({ settings }: Context, name: 'latitude' | 'longitude'): RawBuilder<number> {
  const report = settings.DATABASE_URL ? sql`cast(report as json)` : sql`report`;
  const reported = sql`cast(${report} -> 'position' ->> ${sql.lit(name)} as double precision)`;
  return sql`coalesce(case when geo_local = 1 and geo_override = 0 then ${reported} end, ${sql.ref(name)})`;
}

function isIn(context: Context, { west, south, east, north }: Area): RawBuilder<SqlBool> {
  return sql`${coordinate(context, 'longitude')} between ${west} and ${east}
    and ${coordinate(context, 'latitude')} between ${south} and ${north}`;
}

async function matching(context: Context, query: MapQuery): Promise<Devices> {
  return (await itemsBelow(context, devicesSection, query)) as unknown as Devices;
}

/** The database groups the devices by the cells of a grid. A cell's side is 360° halved, so panning keeps the groups. */
async function clustersIn(context: Context, query: MapQuery): Promise<Cluster[]> {
  const span = Math.max(query.east - query.west, query.north - query.south, SMALLEST_SPAN);
  const side = sql.lit(360 / 2 ** Math.floor(Math.log2((360 * (LIMITS.mapCells - 1)) / span)));
  const [latitude, longitude] = [coordinate(context, 'latitude'), coordinate(context, 'longitude')];
  return (await matching(context, query))
    .where(isIn(context, query))
    .select([
      sql<number>`min(id)`.as('id'),
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(online)`.as('online'),
      sql<number>`avg(${latitude})`.as('latitude'),
      sql<number>`avg(${longitude})`.as('longitude'),
      sql<number>`min(${longitude})`.as('west'),
      sql<number>`min(${latitude})`.as('south'),
      sql<number>`max(${longitude})`.as('east'),
      sql<number>`max(${latitude})`.as('north'),
      sql<string | null>`case when count(*) = 1 then min(name)
        when count(address) = count(*) and min(address_fold) = max(address_fold) then min(address) end`.as('label'),
    ])
    .groupBy([sql`round(${longitude} / ${side})`, sql`round(${latitude} / ${side})`])
    .execute();
}

async function listIn(context: Context, query: MapListQuery): Promise<MapList> {
  const devices = (await matching(context, query)).where(
    query.unplaced ? sql<SqlBool>`${coordinate(context, 'latitude')} is null` : isIn(context, query),
  );
  const { total } = await devices.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const page = devices.select('id').orderBy('name_sort').orderBy('id').limit(query.limit).offset(query.offset);
  const ids = total > 0 ? (await page.execute()).map(({ id }) => id) : [];
  return { total, resources: await loadItems(context, devicesSection, ids) };
}

export const mapRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/devices/map',
    summary: `The devices in an area, grouped by a grid of up to ${LIMITS.mapCells} cells a side`,
    access: 'view_devices',
    query: mapQuery,
    reply: z.object({ clusters: z.array(cluster) }),
    handle: async (context, { query }) => ({ clusters: await clustersIn(context, query) }),
  }),

  route({
    method: 'GET',
    path: '/devices/map/list',
    summary: 'A page of the devices in an area, or of those with no position, by name',
    access: 'view_devices',
    query: mapListQuery,
    reply: mapList,
    handle: (context, { query }) => listIn(context, query),
  }),
];
