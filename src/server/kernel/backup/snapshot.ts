import Sqlite from 'libsql';
import pg from 'pg';
import { type Place, sqliteFileOf } from '../database/open.ts';
import { connectionTo } from '../database/postgres.ts';
import type { Row } from './format.ts';

/** The database as it was at one instant. Writers go on meanwhile. */
export interface Snapshot {
  tables(): Promise<string[]>;
  sequences(): Promise<Record<string, number>>;
  rows(query: string): AsyncIterable<Row>;
  /** What the engine finds wrong with its own structures. */
  faults(): Promise<string[]>;
  close(): Promise<void>;
}

async function all(rows: AsyncIterable<Row>): Promise<Row[]> {
  const list: Row[] = [];
  for await (const row of rows) list.push(row);
  return list;
}

function described(
  access: Pick<Snapshot, 'rows' | 'close'>,
  queries: Record<'tables' | 'sequences' | 'faults', string>,
): Snapshot {
  return {
    ...access,
    tables: async () => (await all(access.rows(queries.tables))).map(({ name }) => String(name)).sort(),
    faults: async () => (await all(access.rows(queries.faults))).map(({ fault }) => String(fault)),
    sequences: async () =>
      Object.fromEntries((await all(access.rows(queries.sequences))).map(({ name, seq }) => [name, seq ?? 0])),
  };
}

function ofSqlite(file: string): Snapshot {
  const handle = new Sqlite(file);
  // A transaction takes its view at its first read.
  handle.exec('pragma busy_timeout = 5000; begin; select count(*) from sqlite_schema');
  return described(
    {
      async *rows(query) {
        yield* handle.prepare(query).iterate() as Iterable<Row>;
      },
      async close() {
        handle.exec('rollback');
        handle.close();
      },
    },
    {
      tables: "select name from sqlite_schema where type = 'table' and name not like 'sqlite%'",
      sequences: 'select name, seq from sqlite_sequence',
      faults: `
        select integrity_check as fault from pragma_integrity_check where integrity_check != 'ok'
        union all select count(*) || ' rows of ' || "table" || ' refer to missing rows of ' || parent
        from pragma_foreign_key_check group by "table", parent`,
    },
  );
}

async function ofPostgres(url: string): Promise<Snapshot> {
  const client = new pg.Client(connectionTo(url)).on('error', () => {});
  await client.connect();
  await client.query('begin isolation level repeatable read, read only; select 1');
  return described(
    {
      async *rows(query) {
        await client.query(`declare reading cursor for ${query}`);
        for (let more = true; more; ) {
          const { rows } = await client.query<Row>('fetch 1000 from reading');
          yield* rows;
          more = rows.length > 0;
        }
        await client.query('close reading');
      },
      close: () => client.end(),
    },
    {
      tables: 'select tablename as name from pg_tables where schemaname = current_schema()',
      sequences: `
        select table_name as name, pg_sequence_last_value(pg_get_serial_sequence(quote_ident(table_name), column_name)) as seq
        from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'`,
      faults: `
        select 'the index ' || relname || ' is not valid' as fault from pg_index join pg_class on oid = indexrelid
        where not indisvalid and relnamespace = to_regnamespace(current_schema())`,
    },
  );
}

export async function takeSnapshot(place: Place): Promise<Snapshot> {
  return place.url ? ofPostgres(place.url) : ofSqlite(sqliteFileOf(place));
}
