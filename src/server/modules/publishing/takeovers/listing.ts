import { type SelectQueryBuilder, sql } from 'kysely';
import type { Report } from '#contract/schemas/screen.ts';
import type { MissingScreen, PageQuery, Takeover, TakeoversQuery } from '#contract/schemas/takeover.ts';
import { type ArchiveEntry, listEntry, pagesOf } from '#server/kernel/archive/entries.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { type Context, meets, wholeAccount } from '#server/kernel/gate/actor.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { recipients, runningAt, type StoredTakeover } from './takeovers.ts';

interface Page<Item> {
  resources: Item[];
  total: number;
}

const COUNT = sql<number>`count(*)`;

const isLimited = ({ actor }: Context): boolean => actor.group?.folders.has('devices') ?? false;

/** Everyone is told of those that run, for the banner. A group's member sees only those that reach their folders. */
function visibleTakeovers(context: Context): SelectQueryBuilder<Tables, 'takeovers', object> {
  let rows = context.db.selectFrom('takeovers');
  if (!meets(context.actor, 'send_takeovers')) rows = rows.where(runningAt(context.now()));
  if (!isLimited(context)) return rows;
  const own = recipients(context).select('device_id').where('takeover_id', '=', sql.ref<number>('takeovers.id'));
  return rows.where((eb) => eb.exists(own));
}

function countsOf(context: Context, id: number): Promise<Pick<Takeover, 'screens' | 'received'>> {
  return recipients(context)
    .select([COUNT.as('screens'), sql<number>`coalesce(sum(held), 0)`.as('received')])
    .where('takeover_id', '=', id)
    .executeTakeFirstOrThrow();
}

async function takeoverOf(context: Context, row: StoredTakeover): Promise<Takeover> {
  const { id, name, design, media_id, layout_id, user_name, started_at, ends_at } = row;
  const ended_at = row.ended_at ?? (ends_at <= context.now() ? ends_at : null);
  const counts = await countsOf(context, id);
  const may_end =
    ended_at === null &&
    meets(context.actor, 'send_takeovers') &&
    (!isLimited(context) || (await countsOf(wholeAccount(context), id)).screens === counts.screens);
  return {
    ...{ id, name, text: design && name, design, media_id, layout_id, user_name },
    ...{ started_at: isoInstant(started_at), until: isoInstant(ends_at), ended_at: isoInstant(ended_at) },
    ...{ ...counts, may_end },
  };
}

async function takeoversOf(context: Context, rows: StoredTakeover[]): Promise<Takeover[]> {
  const takeovers: Takeover[] = [];
  for (const row of rows) takeovers.push(await takeoverOf(context, row));
  return takeovers;
}

async function demandVisible(context: Context, id: number): Promise<StoredTakeover> {
  const row = await visibleTakeovers(context).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound();
  return row;
}

export async function loadTakeover(context: Context, id: number): Promise<Takeover> {
  return takeoverOf(context, await demandVisible(context, id));
}

/** Those that run first, and the newest first among each. */
export async function listTakeovers(
  context: Context,
  { status, limit, offset }: TakeoversQuery,
): Promise<Page<Takeover>> {
  const isRunning = runningAt(context.now());
  let rows = visibleTakeovers(context);
  if (status) rows = rows.where((eb) => (status === 'running' ? isRunning(eb) : eb.not(isRunning(eb))));
  const all = await rows.selectAll().orderBy(isRunning, 'desc').orderBy('id', 'desc').execute();
  return { resources: await takeoversOf(context, all.slice(offset, offset + limit)), total: all.length };
}

function reasonOf(
  { design }: StoredTakeover,
  { online, last_connected, report }: { online: number; last_connected: number | null; report: string },
): MissingScreen['reason'] {
  const { supportedFeatures, content_fault } = JSON.parse(report) as Partial<Report>;
  // Of a screen that has never been heard, nothing is known.
  if (last_connected !== null && !supportedFeatures?.includes('takeovers')) return 'unsupported';
  if (!online) return 'offline';
  // A text needs no download.
  return !design && (content_fault === 'storage_full' || content_fault === 'download_failed')
    ? content_fault
    : 'pending';
}

/** The devices of a takeover that do not hold it, by name. */
export async function listMissing(
  context: Context,
  id: number,
  { limit, offset }: PageQuery,
): Promise<Page<MissingScreen>> {
  const takeover = await demandVisible(context, id);
  const missing = recipients(context).where('takeover_id', '=', id).where('held', '=', 0);
  const { total } = await missing.select(COUNT.as('total')).executeTakeFirstOrThrow();
  const rows = await missing
    .select(['id', 'name', 'online', 'last_connected', 'report'])
    .orderBy('name_sort')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
  const resources = rows.map((row) => ({
    ...{ id: row.id, name: row.name, last_connected: isoInstant(row.last_connected) },
    reason: reasonOf(takeover, row),
  }));
  return { resources, total };
}

export function exportTakeovers(context: Context): ArchiveEntry[] {
  return [
    listEntry('takeovers', async function* () {
      for await (const page of pagesOf(context.db.selectFrom('takeovers').selectAll()))
        yield await takeoversOf(context, page);
    }),
  ];
}
