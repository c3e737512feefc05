import type { Expression, SqlBool } from 'kysely';
import type { z } from 'zod';
import type { Permission } from '#contract/permissions.ts';
import type { Resource, SectionName } from '#contract/schemas/section.ts';
import type { Context } from '../gate/actor.ts';
import type { TableWith } from '../platform/database/tables.ts';

/** A column that a list can be filtered by. */
export interface Field {
  /** `text` compares folded, so `value` must be folded too. */
  kind: 'text' | 'number' | 'instant' | { choices: Record<string, number | string> };
  value: Expression<unknown>;
  /** For a value in another table: whether any related row passes the test. */
  through?(test: Expression<SqlBool>): Expression<SqlBool>;
  /** What to order by. It is never null, because the engines disagree on where nulls go. */
  sort?: Expression<unknown>;
  /** Whether the search box looks here. */
  searched?: boolean;
}

/** Something to do to many items at once. It runs in a transaction, on batches of ids that are known to exist. */
export interface Operation<Data = unknown> {
  /** A function, where it depends on what is changed. */
  permission: Permission | ((data: Data) => Permission[]);
  data: z.ZodType<Data>;
  /** Refuses data that does not fit the whole set of ids, before any batch is applied. */
  check?(context: Context, ids: number[], data: Data): Promise<void> | void;
  apply(context: Context, ids: number[], data: Data): Promise<void>;
}

export function operation<Data>(description: Operation<Data>): Operation {
  return description as Operation;
}

/** All that the generic list, filter and operations code needs to know about one kind of resource. */
export interface Section<Item extends Resource = Resource> {
  name: SectionName & TableWith<{ id: unknown; deleted_at: number | null }>;
  view: Permission;
  schema: z.ZodType<Item>;
  /** `now` is for fields that depend on the time. */
  fields(now: number): Record<string, Field>;
  /** The items with these ids, in any order. */
  load(context: Context, ids: number[]): Promise<Item[]>;
  operations: Record<string, Operation> & { delete: Operation };
}
