import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chargedTo, withoutTimeout } from '#server/kernel/database/driver.ts';
import { openDatabase } from '#server/kernel/database/open.ts';
import type { Database } from '#server/kernel/database/tables.ts';
import { QueryTimeout } from '#server/kernel/database/timeouts.ts';
import { createLog } from '#server/kernel/platform/log.ts';
import { openStorage } from '#server/kernel/storage/open.ts';
import { scratchDatabase, scratchFolder } from '../support/scratch.ts';

const timeouts = { statement: 2000, turn: 20_000 };
const log = createLog('silent');
let folder: ReturnType<typeof scratchFolder>;
let database: Awaited<ReturnType<typeof scratchDatabase>>;
let db: Database;

beforeAll(async () => {
  folder = scratchFolder();
  database = await scratchDatabase();
  const storage = await openStorage(undefined, folder.path, log);
  db = await openDatabase({ url: database.url, dataFolder: folder.path }, storage, log, { asItIs: true, timeouts });
  await sql`create table notes (n bigint)`.execute(withoutTimeout(db));
});
afterAll(async () => {
  await db.destroy();
  await database.remove();
  folder.remove();
});

const counting = (last: number) =>
  sql`(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${sql.lit(last)}) select n from up)`.as(
    'up',
  );
const endless = (db: Database) => db.selectFrom(counting(1e15)).select(sql<number>`count(*)`.as('count'));
const notes = async (db: Database) =>
  (await db.selectFrom('notes').select('n').orderBy('n').execute()).map(({ n }) => n);
const note = (db: Database, n: number) => db.insertInto('notes').values({ n }).execute();

test('endless reads of two accounts are stopped, and a third reads and writes meanwhile', async () => {
  let stopped = 0;
  const reads = [1, 1, 1, 2].map((account) =>
    expect(endless(chargedTo(db, account)).execute())
      .rejects.toThrow(QueryTimeout)
      .then(() => stopped++),
  );
  await note(chargedTo(db, 3), 1);
  expect(await notes(chargedTo(db, 3))).toEqual([1]);
  expect(stopped).toBe(0);
  await Promise.all(reads);
});

test('an endless write is stopped, and nothing of its transaction stays even if the code goes on', async () => {
  await db
    .transaction()
    .execute(async (inner) => {
      await note(inner, 2);
      await expect(inner.insertInto('notes').expression(endless(inner)).execute()).rejects.toThrow(QueryTimeout);
      await note(inner, 3);
    })
    .catch(() => {});
  await note(db, 4);
  expect((await notes(db)).filter((n) => n > 1)).toEqual([4]);
});

test("a dozen transactions of one account can each read beside themselves, and don't wait for each other forever", async () => {
  const own = chargedTo(db, 1);
  const seen = await Promise.all(Array.from({ length: 12 }, () => own.transaction().execute(() => notes(own))));
  expect(seen).toHaveLength(12);
});

test('a result that comes in pieces is whole and in order, also from a statement that was used before', async () => {
  const all = Array.from({ length: 4321 }, (_, index) => index + 1);
  for (const from of [0, 321, 0]) {
    const rows = await db.selectFrom(counting(4321)).select('n').where('n', '>', from).execute();
    expect(rows.map(({ n }) => n)).toEqual(all.slice(from));
  }
});
