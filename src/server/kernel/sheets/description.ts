import type { Permission } from '#contract/permissions.ts';
import type { Resource } from '#contract/schemas/section.ts';
import type { ImportOptions, ImportRow } from '#contract/schemas/sheet.ts';
import type { TextKey, Translate } from '#contract/texts.ts';
import type { Context } from '../gate/actor.ts';
import type { FieldFault } from '../platform/refusal.ts';
import type { Spool } from '../platform/spool.ts';
import type { Progress } from '../sections/progress.ts';
import type { Row, Value } from './table.ts';
import type { Tally } from './tally.ts';

/** Gives the items with some ids, in any order. */
export type Loader<Item> = (ids: number[]) => Promise<Item[]>;

export interface SheetColumn<Item> {
  /** One of the account's own fields has its column's name, which is the same in every language and after a renaming. */
  heading: TextKey | { own: string };
  value(item: Item): Value;
}

export type CheckedRow = Omit<ImportRow, 'errors'> & { faults: FieldFault[] };

export interface PlanOptions extends ImportOptions {
  /** How many rows the reply will have. With 0, the plan's rows need no `values` and no `before`. */
  limit?: number;
}

export interface ImportPlan {
  /** In batches. It can be read more than once. */
  rows: AsyncIterable<CheckedRow[]>;
  tally: Tally;
  /** The items that the rows change. */
  changing: number[];
  /** Runs in a transaction, and only when no row has a fault. Gives the ids of what it added. */
  apply(context: Context, progress: Progress): Promise<number[]>;
}

export interface Importing<Item extends Resource> {
  permission: Permission;
  /** Each answers to its own name and to its heading in any language. `aliases` are further ones, with commas. */
  columns: Record<string, { heading: TextKey; aliases?: TextKey; help: TextKey }>;
  /** Further ones that the account has defined, each with other headings that it answers to. */
  ownColumns?(context: Context): Promise<Record<string, string[]>>;
  /** A file must have one of these columns. */
  keys: string[];
  /** The cell that ends an export's row: see `stamp.ts`. It gets what the sheet's `columns` gave. */
  stamp(item: Item, columns: Record<string, SheetColumn<Item>>): string;
  /** Changes nothing, and runs outside any transaction. */
  plan(
    context: Context,
    table: { columns: string[]; rows: Spool<Row> },
    options: PlanOptions,
    progress: Progress,
  ): Promise<ImportPlan>;
}

/** Gives a section its export, and with `importing` its import. */
export interface Sheet<Item extends Resource> {
  title: TextKey;
  /** In place of the section's `load`, if a sheet needs much less than that gives. */
  loader?(context: Context): Promise<Loader<Item>>;
  /** All but `id`, by the names that the table's columns have. Whatever the values need is looked up once, here. */
  columns(context: Context, t: Translate): Promise<Record<string, SheetColumn<Item>>>;
  importing?: Importing<Item>;
}
