import { type Expression, type SqlBool, sql } from 'kysely';
import { EXPIRING_TABLES } from '../database/expiry.ts';
import type { Tables } from '../database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { filedAmong, filedTable } from '../sections/section.ts';
import type { Step } from './clock.ts';

type Column = { [Table in keyof Tables]: `${Table}.${keyof Tables[Table] & string}` }[keyof Tables];

/** What must keep running whichever of the two times was the right one. */
const LIVE_DEADLINES: Column[] = [
  'rate_limits.expires_at',
  'tasks.due_at',
  'tasks.rerun_at',
  'deliveries.due_at',
  'forecasts.due_at',
];

const DEADLINES: Column[] = [
  ...EXPIRING_TABLES.filter((table) => table !== 'rate_limits').map((table) => `${table}.expires_at` as const),
  'builds.expires_at',
  'commands.deadline',
  'webhooks.old_secret_until',
];

/** When something happened, where that is compared with the time or shown as the latest. */
const PAST: Column[] = [
  'ad_creatives.fetched_at',
  'ads.offered_at',
  'ads.played_at',
  'api_tokens.last_used_at',
  'approvals.decided_at',
  'approvals.requested_at',
  'audit.at',
  'campaigns.last_published',
  'channels.last_published',
  'commands.sent_at',
  'content_edits.at',
  'device_files.stored_at',
  'devices.channel_received_at',
  'devices.created_at',
  'devices.last_connected',
  'downloads.stored_at',
  'files.stored_at',
  'forecasts.fetched_at',
  'notifications.occured_at',
  'outages.since',
  'parts.stored_at',
  'public_events.at',
  'revisions.published_at',
  'services.data_last_updated',
  'services.failing_since',
  'sign_ins.rotated_at',
  'takeovers.ended_at',
  'webhooks.failing_since',
];

function deletionTimes({ registry }: Platform): Column[] {
  const tables = ['accounts', 'folders', ...filedAmong(registry.sections).map(filedTable)] as const;
  return tables.map((table) => `${table}.deleted_at` as const);
}

async function update(
  { db }: Platform,
  columns: Column[],
  value: (column: Expression<number>) => Expression<number>,
  where: (column: Expression<number>) => Expression<SqlBool>,
): Promise<void> {
  for (const name of columns) {
    const [table = '', field = ''] = name.split('.');
    const column = sql.ref<number>(field);
    await sql`update ${sql.table(table)} set ${column} = ${value(column)} where ${where(column)}`.execute(db);
  }
}

/**
 * Only a jump that was taken back is known to have been wrong. After any other step back, the new time may be the wrong
 * one, so nothing that decides a deletion is moved.
 */
export async function correctStoredTimes(platform: Platform, { by, to, undone }: Step): Promise<void> {
  const wrongFrom = undone?.to ?? to - by;
  const shift = (column: Expression<number>): Expression<number> => sql`${column} + ${by}`;
  const sinceThen = (column: Expression<number>): Expression<SqlBool> => sql`${column} >= ${wrongFrom}`;
  const present = (): Expression<number> => sql.lit(to);

  if (by > 0) {
    // What was deleted while the clock was behind would otherwise seem to have lain in the trash for long.
    if (undone)
      await update(platform, deletionTimes(platform), present, (at) => sql`${at} between ${wrongFrom} and ${to - by}`);
    return;
  }
  await update(platform, undone ? [...LIVE_DEADLINES, ...DEADLINES] : LIVE_DEADLINES, shift, sinceThen);
  await update(platform, ['devices.last_connected'], present, (at) => sql`${at} > ${to} and online = 1`);
  if (undone)
    await update(
      platform,
      [...PAST, ...deletionTimes(platform)],
      present,
      (at) => sql`${at} >= ${Math.max(wrongFrom, to)}`,
    );
}
