import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'libsql';

/** What changes by itself, or with any call. */
const RESTLESS_TABLES = [
  'sign_ins',
  'password_resets',
  'events',
  'event_feeds',
  'public_events',
  'uptime_marks',
  'usage_periods',
  'sources',
];
const RESTLESS_COLUMNS: Record<string, RegExp> = {
  api_tokens: /^last_used/,
  devices: /^(online|last_connected)$/,
  services: /^(fail|fault|data_last|last_)/,
};

/** The database of a running server, from the side. */
export function rowsIn(folder: string) {
  const db = new Sqlite(join(folder, 'placard.db'));
  db.exec('pragma busy_timeout = 30000; pragma synchronous = off');

  function sql(statement: string, ...values: unknown[]): any[] {
    const prepared = db.prepare(statement);
    if (/^select|returning/.test(statement)) return prepared.all(values);
    prepared.run(values);
    return [];
  }

  const namesIn = (statement: string, ...values: unknown[]) => sql(statement, ...values).map(({ name }) => name);
  const columnsOf = (table: string) => namesIn('select name from pragma_table_info(?)', table);

  /** Texts that must be unique get the copy's number `n`. `changes` are SQL. */
  function copyNewest(table: string, copies: number, changes: Record<string, string> = {}) {
    const unique = namesIn(
      `select part.name from pragma_index_list(?) as list, pragma_index_info(list.name) as part
        where list."unique" and part.name != 'section'`,
      table,
    );
    const columns = columnsOf(table).filter((name) => name !== 'id');
    const numbered = (name: string) => `iif(typeof("${name}") = 'text', "${name}" || '-' || n, "${name}")`;
    const values = columns.map((name) => changes[name] ?? (unique.includes(name) ? numbered(name) : `"${name}"`));
    sql(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${copies})
      insert into ${table} (${columns.map((name) => `"${name}"`)})
      select ${values} from copies, (select * from ${table} order by rowid desc limit 1)`);
  }

  const queries = namesIn("select name from sqlite_schema where type = 'table'").flatMap((table) => {
    const columns = columnsOf(table).filter((name) => !RESTLESS_COLUMNS[table]?.test(name));
    const owner = table === 'accounts' ? 'parent_id' : 'account_id';
    if (!columns.includes(owner) || RESTLESS_TABLES.includes(table)) return [];
    return [[table, `select ${columns.map((name) => `"${name}"`)} from ${table} where ${owner} = ?`]];
  });
  queries.push(['taggings', 'select taggings.* from taggings join tags on tags.id = tag_id where account_id = ?']);

  /** Of all that an account has stored, by table. */
  function digestsOf(account: number) {
    const digest = (rows: unknown) => createHash('sha256').update(JSON.stringify(rows)).digest('hex');
    return Object.fromEntries(queries.map(([table, query]) => [table, digest(sql(query, account))]));
  }

  return { sql, copyNewest, digestsOf, close: () => db.close() };
}
