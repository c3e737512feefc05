import { type AliasedRawBuilder, sql } from 'kysely';

export type SqlType = 'bigint' | 'double precision' | 'text';

/**
 * Rows as a table `given`, whose columns both engines call `column1`, `column2` and so on. One statement can then give
 * each row values of its own, and is cheap to build and the same for each full batch. There must be a row.
 */
export function givenRows<Row>(types: SqlType[], rows: unknown[][]): AliasedRawBuilder<Row, 'given'> {
  const fragments = ['(values ('];
  for (const row of rows.keys())
    for (const [column, type] of types.entries()) {
      // PostgreSQL takes the types of the other rows from the first.
      if (row === 0) fragments[column] += 'cast(';
      const next = column < types.length - 1 ? ', ' : row < rows.length - 1 ? '), (' : '))';
      fragments.push(row === 0 ? ` as ${type})${next}` : next);
    }
  return sql<Row>(Object.assign(fragments, { raw: fragments }), ...rows.flat()).as('given');
}
