import { setImmediate } from 'node:timers/promises';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import type { OwnedTable } from '#server/kernel/database/tables.ts';
import { SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';

/** Removes one batch, and says whether it found any. It can be run again after a failure at any point. */
type Step = () => Promise<boolean>;

const ROWS_AT_ONCE = 1000;
/** Each of these takes rows of many other tables with it. */
const SMALLER_BATCHES: Partial<Record<OwnedTable, number>> = { users: 20, channels: 100, alerts: 5, parts: 25 };

/** The keys of the tables that have no `id`, and may be large. */
const KEYS: Partial<Record<OwnedTable, string[]>> = {
  device_days: ['account_id', 'day', 'device_id'],
  content_days: ['account_id', 'section', 'device_id', 'day', 'item_id'],
  reported_names: ['account_id', 'section', 'item_id'],
  campaign_devices: ['account_id', 'campaign_id', 'device_id'],
  sources: ['key'],
};
/** Before the rows whose removal would take all of these with it at once. */
const FIRST: OwnedTable[] = ['form_answers', 'ads', 'commands', 'notifications', 'sign_ins', 'api_tokens'];
/** Users refer to these, so they go with the account's own row. */
const LAST: OwnedTable[] = ['roles', 'user_groups'];

function rowsStep({ db }: Platform, table: string, key: string[], which: Expression<SqlBool>): Step {
  const [from, columns] = [sql.table(table), sql.join(key.map((column) => sql.ref(column)))];
  const limit = SMALLER_BATCHES[table as OwnedTable] ?? ROWS_AT_ONCE;
  const batch = sql`select ${columns} from ${from} where ${which} limit ${sql.lit(limit)}`;
  return async () =>
    Boolean((await sql`delete from ${from} where (${columns}) in (${batch})`.execute(db)).numAffectedRows);
}

/** The file goes before the row that names it. */
async function removeFiles(
  { db, storage }: Platform,
  table: 'files' | 'device_files',
  files: { id: number; key: string }[],
): Promise<boolean> {
  if (files.length === 0) return false;
  for (const { key } of files) await storage.remove(key);
  const ids = files.map(({ id }) => id);
  await db.deleteFrom(table).where('id', 'in', ids).execute();
  return true;
}

/** Their screens are refused from then on, so they wipe themselves and show a new code. */
async function eraseDevices(platform: Platform, account: number): Promise<boolean> {
  const own = platform.db.selectFrom('devices').select('id').where('account_id', '=', account);
  const devices = (await own.limit(SMALL_BATCH).execute()).map(({ id }) => id);
  if (devices.length === 0) return false;
  const files = platform.db.selectFrom('device_files').select(['id', 'key']).where('device_id', 'in', devices);
  await removeFiles(platform, 'device_files', await files.execute());
  await transact(platform, async ({ db, bus }) => {
    await db.deleteFrom('uptime_marks').where('device_id', 'in', devices).execute();
    await db.deleteFrom('devices').where('id', 'in', devices).execute();
    bus.publish('screens', { devices });
  });
  return true;
}

/** What concerns several accounts is written alike into each one's log. Only the entry of the deletion stays there. */
function eraseAudit(platform: Platform, { id, deleted_at }: Account): Promise<boolean> {
  return transact(platform, async ({ db }) => {
    const own = await db.selectFrom('audit').select('id').where('account_id', '=', id).limit(SMALL_BATCH).execute();
    if (own.length === 0) return false;
    const ids = own.map((entry) => entry.id);
    const copies = db
      .selectFrom('audit as own')
      .innerJoin('audit as copy', (join) =>
        (['at', 'area', 'verb', 'subject', 'user_email', 'account_name'] as const).reduce(
          (alike, column) => alike.onRef(`copy.${column}`, '=', `own.${column}`),
          join,
        ),
      )
      .select('copy.id')
      .where('own.id', 'in', ids)
      .where('copy.account_id', '!=', id)
      .where((eb) =>
        eb.not(eb.and({ 'own.area': 'childAccounts', 'own.verb': 'delete' }).and('own.at', '>=', deleted_at as number)),
      );
    await db.deleteFrom('audit').where('id', 'in', copies).execute();
    await db.deleteFrom('audit').where('id', 'in', ids).execute();
    return true;
  });
}

/** Found in the database itself, so that a new table is erased without a line here. What this leaves goes by cascade. */
async function ownedTables({ db }: Platform): Promise<[OwnedTable, string[]][]> {
  return (await db.introspection.getTables()).flatMap(({ name, columns }): [OwnedTable, string[]][] => {
    const [table, names] = [name as OwnedTable, columns.map((column) => column.name)];
    const key = names.includes('id') ? ['id'] : KEYS[table];
    return key && names.includes('account_id') && !LAST.includes(table) ? [[table, key]] : [];
  });
}

/** All that must go before the account's own row, in order. Other requests get a turn after each batch. */
export async function erasureSteps(platform: Platform, account: Account): Promise<Step[]> {
  const owned = sql<SqlBool>`account_id = ${account.id}`;
  const files = platform.db.selectFrom('files').select(['id', 'key']).where(owned).limit(SMALL_BATCH);
  const steps: Step[] = [
    ...FIRST.map((table) => rowsStep(platform, table, ['id'], owned)),
    rowsStep(
      platform,
      'taggings',
      ['section', 'item_id', 'tag_id'],
      sql`tag_id in (select id from tags where ${owned})`,
    ),
    rowsStep(
      platform,
      'takeover_devices',
      ['takeover_id', 'device_id'],
      sql`takeover_id in (select id from takeovers where ${owned})`,
    ),
    () => eraseDevices(platform, account.id),
    async () => removeFiles(platform, 'files', await files.execute()),
    () => eraseAudit(platform, account),
    ...(await ownedTables(platform)).map(([table, key]) => rowsStep(platform, table, key, owned)),
  ];
  return steps.map((step) => () => setImmediate().then(step));
}
