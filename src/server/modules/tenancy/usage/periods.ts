import type { Selectable } from 'kysely';
import { type Holdings, higherPeaks, peaksAt, peaksOn, type UsagePeriod, utcDay } from '#domain/usage.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** The `last_day` of a period that has not ended. */
export const OPEN = 2 ** 31 - 1;

type Row = Selectable<Tables['usage_periods']>;

/** What one reseller counts of one account now. */
export type Reading = Holdings & Pick<Row, 'account_id' | 'customer_id' | 'source_id' | 'company_name' | 'external_id'>;
export type Period = Reading & UsagePeriod & { id: number };

export function readPeriod(row: Row): Period {
  return { ...row, license_ends: JSON.parse(row.license_ends) };
}

/** Those that reach today: the open ones, and those that ended today and would go on if their account came back. */
export async function currentPeriods({ db, now }: Platform, sources: number[]): Promise<Period[]> {
  const rows = await db
    .selectFrom('usage_periods')
    .selectAll()
    .where('source_id', 'in', sources)
    .where('last_day', '>=', utcDay(now()))
    .orderBy('id', 'desc')
    .execute();
  return rows.map(readPeriod);
}

/** Makes a reading the latest of its line. It writes only today and later, which is why the past never changes. */
export async function writeReading({ db, now }: Platform, reading: Reading, before?: Period): Promise<void> {
  const { account_id, customer_id, source_id, company_name, external_id, devices, storage } = reading;
  // Another process's clock may be a little ahead.
  const today = Math.max(utcDay(now()), before?.first_day ?? 0);
  const peaks = peaksAt(reading, now());
  const values = {
    ...{ account_id, customer_id, source_id, company_name, external_id, devices, storage },
    ...(before ? higherPeaks(peaksOn(before, today), peaks) : peaks),
    license_ends: JSON.stringify(reading.license_ends),
    first_day: today,
    last_day: OPEN,
  };
  if (before)
    await db
      .updateTable('usage_periods')
      .set(before.first_day === today ? values : { last_day: today - 1 })
      .where('id', '=', before.id)
      .execute();
  if (before?.first_day !== today) await db.insertInto('usage_periods').values(values).execute();
}

/** Today still counts. */
export async function endPeriod({ db, now }: Platform, { id, first_day }: Period): Promise<void> {
  const last_day = Math.max(utcDay(now()), first_day);
  await db.updateTable('usage_periods').set({ last_day }).where('id', '=', id).execute();
}

/** Removes the periods that begin on a day or later, and opens those again that they ended. Gives their accounts. */
export async function dropPeriodsFrom({ db }: Platform, day: number): Promise<number[]> {
  const dropped = await db.deleteFrom('usage_periods').where('first_day', '>=', day).returning('source_id').execute();
  const reopened = await db
    .updateTable('usage_periods')
    .set({ last_day: OPEN })
    .where('last_day', '>=', day - 1)
    .where('last_day', '<', OPEN)
    .returning('source_id')
    .execute();
  return [...dropped, ...reopened].map(({ source_id }) => source_id);
}
