import { type RawBuilder, sql } from 'kysely';
import { batches } from '../platform/batches.ts';
import { batchesBySize } from '../platform/pacing.ts';
import type { Database, Tables } from './tables.ts';

/** The bytes that some text columns of a row hold. Neither engine reads the texts for it. */
export function bytesIn(...columns: string[]): RawBuilder<number> {
  const lengths = columns.map((column) => sql`coalesce(octet_length(${sql.ref(column)}), 0)`);
  return sql<number>`(${sql.join(lengths, sql` + `)})`;
}

/** What a list that an item holds in another table counts as. */
export function bytesOfRows(table: keyof Tables, belonging: RawBuilder<unknown>): RawBuilder<number> {
  return sql<number>`(select cast(count(*) as integer) * 64 from ${sql.table(table)} where ${belonging})`;
}

/** The ids of some rows, in order, few at a time where these columns of theirs are long. */
export async function* idBatches(
  db: Database,
  table: keyof Tables,
  columns: string[],
  ids: number[],
): AsyncGenerator<number[]> {
  const sizes = db.selectFrom(table as 'layouts').select(['id', bytesIn(...columns).as('size')]);
  for await (const some of batches(ids))
    for await (const batch of batchesBySize(await sizes.where('id', 'in', some).orderBy('id').execute()))
      yield batch.map(({ id }) => id);
}

/**
 * The texts in one column that match a `like` pattern, of the rows with some ids or of all. It searches and holds a
 * few at a time, however long they are.
 */
export async function* textsLike<Table extends 'layouts' | 'playlists' | 'templates' | 'parts'>(
  db: Database,
  table: Table,
  column: keyof Tables[Table] & string,
  pattern: string,
  ids?: number[],
): AsyncGenerator<{ id: number; text: string }> {
  const rows = db.selectFrom(table as 'layouts');
  const text = sql.ref<string>(column);
  const all = ids ?? (await rows.select('id').execute()).map(({ id }) => id);
  for await (const batch of idBatches(db, table, [column], all)) {
    const matches = rows.select(['id', text.as('text')]).where('id', 'in', batch);
    yield* await matches.where(text, 'like', pattern).orderBy('id').execute();
  }
}
