import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { dateOfDay } from '#domain/days.ts';
import { type ArchiveEntry, listEntry } from '#server/kernel/archive/entries.ts';
import type { CountedContent } from '#server/kernel/database/tables/reports.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { ALL_DEVICES } from './totals.ts';

const ROWS_AT_ONCE = 1000;

/** Pages by a key of several columns. `read` gives the rows that come after those values of it. */
async function* pagesBy<Row>(
  start: number[],
  keyOf: (row: Row) => number[],
  read: (after: number[]) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let after = start; ; await setImmediate()) {
    const page = await read(after);
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = keyOf(last);
  }
}

async function* deviceTotals({ db }: Context): AsyncGenerator<object[]> {
  const rows = db
    .selectFrom('device_days')
    .leftJoin('reported_names', (join) => join.on('section', '=', 'devices').onRef('item_id', '=', 'device_id'))
    .select(['day', 'device_id', 'name', 'plays', 'duration', 'online', 'watched'])
    .orderBy('day')
    .orderBy('device_id')
    .limit(ROWS_AT_ONCE);
  const read = (after: number[]) => rows.where(sql<boolean>`(day, device_id) > (${sql.join(after)})`).execute();
  for await (const page of pagesBy([-1, -1], ({ day, device_id }) => [day, device_id], read))
    yield page.map(({ day, ...totals }) => ({ date: dateOfDay(day), ...totals }));
}

async function* contentTotals({ db }: Context, section: CountedContent): AsyncGenerator<object[]> {
  const rows = db
    .selectFrom('content_days as days')
    .leftJoin('reported_names as names', (join) =>
      join.on('names.section', '=', section).onRef('names.item_id', '=', 'days.item_id'),
    )
    .select(['day', 'device_id', 'days.item_id', 'name', 'plays', 'duration'])
    .where('days.section', '=', section)
    .where('device_id', '!=', ALL_DEVICES)
    .orderBy('device_id')
    .orderBy('day')
    .orderBy('days.item_id')
    .limit(ROWS_AT_ONCE);
  const read = (after: number[]) =>
    rows.where(sql<boolean>`(device_id, day, days.item_id) > (${sql.join(after)})`).execute();
  for await (const page of pagesBy(
    [ALL_DEVICES, -1, -1],
    ({ device_id, day, item_id }) => [device_id, day, item_id],
    read,
  ))
    yield page.map(({ day, ...totals }) => ({ date: dateOfDay(day), ...totals }));
}

/** The daily totals from which reports are made, for an account's export. */
export function exportTotals(context: Context): ArchiveEntry[] {
  return [
    listEntry('plays/devices', () => deviceTotals(context)),
    listEntry('plays/media', () => contentTotals(context, 'media')),
    listEntry('plays/layouts', () => contentTotals(context, 'layouts')),
    listEntry('plays/campaigns', () => contentTotals(context, 'campaigns')),
  ];
}
