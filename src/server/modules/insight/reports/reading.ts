import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { ReportKind } from '#contract/reports.ts';
import type { Figures, Period, ReportPage, ReportQuery, ReportSummary } from '#contract/schemas/report.ts';
import { dateOfDay, dayOfDate } from '#domain/days.ts';
import type { CountedContent } from '#server/kernel/database/tables/reports.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { countCovered } from './coverage.ts';
import { ALL_DEVICES } from './totals.ts';

type Sums = Pick<Tables['device_days'], 'plays' | 'duration' | 'online' | 'watched'>;
type SumsById = SelectQueryBuilder<Tables, never, Sums & { id: number }>;

const NOTHING: Sums = { plays: 0, duration: 0, online: 0, watched: 0 };

/** PostgreSQL would hand a sum of 64-bit numbers over as text. */
function sum(column: keyof Sums): RawBuilder<number> {
  return sql<number>`cast(sum(${sql.ref(column)}) as bigint)`;
}

function figuresOf({ plays, duration, online, watched }: Sums): Figures {
  return { plays, duration, uptime: watched > 0 ? online / watched : null };
}

function daysOf({ from, to }: Period): [first: number, last: number] {
  const [first, last] = [dayOfDate(from), dayOfDate(to)];
  if (last < first) throw invalid('to', 'analytics.period.backwards');
  if (last - first >= LIMITS.reportDays) throw invalid('to', 'analytics.period.too_long', { most: LIMITS.reportDays });
  return [first, last];
}

/** For a member of a group, the devices in their folders. */
function ownDevices({ db, actor }: Context): SelectQueryBuilder<Tables, 'devices', { id: number }> | undefined {
  return actor.group?.folders.has('devices') ? db.selectFrom('devices').select('devices.id') : undefined;
}

function deviceSums(context: Context, by: 'day' | 'device_id', period: Period): SumsById {
  const [first, last] = daysOf(period);
  const own = ownDevices(context);
  const sums = context.db
    .selectFrom('device_days')
    .select([sql.ref<number>(by).as('id'), sum('plays').as('plays'), sum('duration').as('duration')])
    .select([sum('online').as('online'), sum('watched').as('watched')])
    .where((eb) => eb.between('day', first, last))
    .groupBy(by);
  // `+ 0` keeps SQLite from looking every device up for every day.
  return (own ? sums.where(sql`device_id + 0`, 'in', own) : sums) as SumsById;
}

function contentSums(context: Context, section: CountedContent, period: Period): SumsById {
  const [first, last] = daysOf(period);
  return context.db
    .selectFrom('content_days')
    .select(['item_id as id', sum('plays').as('plays'), sum('duration').as('duration')])
    .select([sql.lit<number>(0).as('online'), sql.lit<number>(0).as('watched')])
    .where('section', '=', section)
    .where('device_id', 'in', ownDevices(context) ?? [ALL_DEVICES])
    .where((eb) => eb.between('day', first, last))
    .groupBy('item_id') as SumsById;
}

export async function playsOfCampaign(context: Context, id: number): Promise<Figures> {
  await demandExisting(context, { name: 'campaigns', filing: true }, [id]);
  const sums = await context.db
    .selectFrom('content_days')
    .select([sum('plays').as('plays'), sum('duration').as('duration')])
    .where('section', '=', 'campaigns')
    .where('device_id', 'in', ownDevices(context) ?? [ALL_DEVICES])
    .where('item_id', '=', id)
    .groupBy('item_id')
    .executeTakeFirst();
  return figuresOf({ ...NOTHING, ...sums });
}

/** Every day of the period, also those on which nothing happened. */
async function sumsByDay(context: Context, period: Period): Promise<(Sums & { date: string })[]> {
  const [first, last] = daysOf(period);
  const known = new Map((await deviceSums(context, 'day', period).execute()).map((sums) => [sums.id, sums]));
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    ...(known.get(first + index) ?? NOTHING),
    date: dateOfDay(first + index),
  }));
}

/** No calendar is more than a day ahead of the server's. */
async function lastCountedDay({ db, now }: Context): Promise<string | null> {
  const days = db.selectFrom('device_days').where('day', '<=', Math.floor(now() / DAY) + 1);
  const last = await days.select('day').orderBy('day', 'desc').limit(1).executeTakeFirst();
  return last ? dateOfDay(last.day) : null;
}

export async function summarise(context: Context, period: Period): Promise<ReportSummary> {
  const days = await sumsByDay(context, period);
  const totals = { ...NOTHING };
  for (const day of days) for (const key of Object.keys(totals) as (keyof Sums)[]) totals[key] += day[key];
  return {
    totals: figuresOf(totals),
    days: days.map((day) => ({ date: day.date, ...figuresOf(day) })),
    devices: await countCovered(context),
    last_day: await lastCountedDay(context),
  };
}

async function pageOfDays(context: Context, query: ReportQuery): Promise<ReportPage> {
  const { sort, direction, offset, limit } = query;
  const days = await sumsByDay(context, query);
  const rows = days.map((day) => ({ id: null, name: day.date, deleted: false, ...figuresOf(day) }));
  const sign = direction === 'asc' ? 1 : -1;
  const rank = (row: (typeof rows)[number]): number =>
    // A day with no uptime comes last either way.
    sort === 'name' ? dayOfDate(row.name) : (row[sort] ?? 2 * sign);
  rows.sort((a, b) => sign * (rank(a) - rank(b)));
  return { resources: rows.slice(offset, offset + limit), total: rows.length };
}

const ORDERS: Record<ReportQuery['sort'], RawBuilder<unknown>> = {
  name: sql`coalesce(item.name_sort, reported.name_sort)`,
  plays: sql`sums.plays`,
  duration: sql`sums.duration`,
  uptime: sql`1.0 * sums.online / nullif(sums.watched, 0)`,
};

/** An item has its name of today, and once it is purged the last that was counted. */
export async function pageOf(context: Context, kind: ReportKind, query: ReportQuery): Promise<ReportPage> {
  if (kind === 'days') return pageOfDays(context, query);
  const sums = kind === 'devices' ? deviceSums(context, 'device_id', query) : contentSums(context, kind, query);
  // What plays on a member's devices is named, in whichever folder it lies. `sums` keeps its own, narrower scope.
  const rows = await wholeAccount(context)
    .db.selectFrom(sums.as('sums'))
    .innerJoin('reported_names as reported', (join) =>
      join.onRef('reported.item_id', '=', 'sums.id').on('reported.section', '=', kind),
    )
    .leftJoin(`${kind as 'media'} as item`, 'item.id', 'sums.id')
    .select(['sums.id', 'sums.plays', 'sums.duration', 'sums.online', 'sums.watched'])
    .select(['item.name', 'item.deleted_at', 'reported.name as reported', sql<number>`count(*) over ()`.as('total')])
    .orderBy(ORDERS[query.sort], (order) => order[query.direction]().nullsLast())
    .orderBy('sums.id')
    .limit(query.limit)
    .offset(query.offset)
    .execute();

  // An export takes a whole fleet as one page.
  const resources: ReportPage['resources'] = [];
  for await (const batch of batches(rows))
    for (const row of batch)
      resources.push({
        id: row.id,
        name: row.name ?? row.reported,
        deleted: row.name === null || row.deleted_at !== null,
        ...figuresOf(row),
      });

  const pastTheEnd = rows.length === 0 && query.offset > 0;
  return {
    resources,
    total: pastTheEnd ? (await pageOf(context, kind, { ...query, offset: 0, limit: 1 })).total : (rows[0]?.total ?? 0),
  };
}
