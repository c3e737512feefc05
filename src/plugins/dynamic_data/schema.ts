import { z } from 'zod';
import { LIMITS, TABLE_LIMITS } from '#contract/limits.ts';
import { name, text } from '#contract/schemas/basics.ts';
import type { Filed } from '#contract/schemas/filed.ts';

export const columns = z.array(name).max(TABLE_LIMITS.columns);

export const table = z.object({
  columns,
  rows: z
    .array(z.array(z.string().max(TABLE_LIMITS.cellLength)).max(TABLE_LIMITS.columns))
    .max(TABLE_LIMITS.rows)
    .describe('Each has a text for each column.'),
});
export type Table = z.infer<typeof table>;

/** What screens get. */
export interface TableSource extends Table {
  /** The columns that it once had, or that this screen does not get. A template that still names one shows nothing for it. */
  retired?: string[];
}

export const revisedTable = table.extend({
  former_columns: z
    .array(z.string().max(LIMITS.textLength).nullable())
    .max(TABLE_LIMITS.columns)
    .describe(
      'With a change of `columns`: the name that each had, or null for a new one. Zones follow. It is not kept.',
    ),
});
export type RevisedTable = z.infer<typeof revisedTable>;

export const fields = revisedTable.extend({
  path: text.describe('Where the list is in a JSON feed, such as `data.items`. If empty, it is the longest list.'),
});
export type DataSet = Filed & z.infer<typeof fields> & { service_id: number | null };
