import { type Expression, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Permission } from '#contract/permissions.ts';
import type { Resource, SectionName } from '#contract/schemas/section.ts';
import { fold } from '#domain/folding.ts';
import { lockAccount } from '../database/locking.ts';
import type { Filed, TableWith } from '../database/tables.ts';
import type { Verb } from '../events/event.ts';
import type { Excerpting } from '../excerpting.ts';
import type { Context, Requirement } from '../gate/actor.ts';
import type { Platform } from '../platform/platform.ts';
import { invalid } from '../platform/refusal.ts';
import type { Sheet } from '../sheets/description.ts';

/** A column that a list can be filtered by. */
export interface Field {
  /** `text` compares folded, so `value` must be folded too. `exact` is for others' ids. */
  kind: 'text' | 'exact' | 'number' | 'instant' | { choices: Record<string, number | string> };
  value: Expression<unknown>;
  /** For a value in another table: whether any related row passes the test. */
  through?(test: Expression<SqlBool>): Expression<SqlBool>;
  /** What to order by. It is never null, because the engines disagree on where nulls go. */
  sort?: Expression<unknown>;
}

const ID = sql.ref('id');
export const ID_FIELD: Field = { kind: 'number', value: ID, sort: ID };
export const NAME_FIELD: Field = { kind: 'text', value: sql.ref('name_fold'), sort: sql.ref('name_sort') };

/** The kind of a field whose choices are stored as they are named. */
export function choicesOf(names: readonly string[]): Field['kind'] {
  return { choices: Object.fromEntries(names.map((name) => [fold(name), name])) };
}

export interface Fields {
  byName: Record<string, Field>;
  /** Where the search box looks. */
  searched: Field[];
  /** What to order by for one of `Section.ownFields`. An order that was saved must outlast its field. */
  ownSort?(name: string): Expression<unknown> | undefined;
}

/** What to order by for a field's name. Refuses one that cannot be sorted, as a fault of the request's `input`. */
export function sortKeyOf({ byName, ownSort }: Fields, name: string, input: string): Expression<unknown> {
  const sortable = Object.keys(byName).filter((candidate) => byName[candidate]?.sort);
  const key = sortable.includes(name) ? byName[name]?.sort : ownSort?.(name);
  if (!key) throw invalid(input, 'validation.choice', { choices: sortable.join(', ') });
  return key;
}

/** Something to do to many items at once. It runs in a transaction, on batches of ids that are known to exist. */
export interface Operation<Data = unknown, Prepared = unknown> {
  /** A function, where it depends on what is changed. */
  permission: Permission | ((data: Data) => Permission[]);
  data: z.ZodType<Data>;
  /** Paths in `data` that it knows and passes over. */
  ignores?: string[];
  /** Of the event that follows it; by default `changed`, or `deleted` for the operation `delete`. With `false`, `apply` emits its own. */
  verb?: Verb | false;
  /** `apply` takes any number of ids, so a fleet goes in fewer batches. */
  largeBatches?: boolean;
  /** Reads and computes for the whole set of ids, before the transaction. What it read may have changed by then. */
  prepare?(context: Context, ids: number[], data: Data): Promise<Prepared>;
  /** Refuses data that does not fit the whole set of ids, before any batch is applied. */
  check?(context: Context, ids: number[], data: Data, prepared: Prepared): Promise<void> | void;
  apply(context: Context, ids: number[], data: Data, prepared: Prepared): Promise<void>;
}

/** The `data` of an operation that takes none. It reads as empty, so the gate refuses any field in it. */
export const noData = z
  .unknown()
  .optional()
  .transform(() => ({}));

export function operation<Data, Prepared = undefined>(description: Operation<Data, Prepared>): Operation {
  return description as Operation;
}

/** An operation that does to each item what a function does to one, event included. It holds the account's lock. */
export function oneByOne<Data>(
  permission: Permission,
  data: z.ZodType<Data>,
  change: (context: Context, id: number, data: Data) => Promise<void>,
): Operation {
  return operation({
    permission,
    data,
    verb: false,
    check: (context) => lockAccount(context, context.actor.account.id),
    async apply(context, ids, given) {
      for (const id of ids) await change(context, id, given);
    },
  });
}

/** Gives a section folders, tags and a trash. */
export interface Filing {
  edit: Permission;
  delete: Permission;
  /** What else must happen to a batch of items as they go into the trash, and as they come back. */
  onTrash?(context: Context, ids: number[]): Promise<void>;
  onRestore?(context: Context, ids: number[]): Promise<void>;
  onPurge?(platform: Platform, ids: number[]): Promise<void>;
  /** And when their tags change. */
  onRetag?(context: Context, ids: number[]): Promise<void> | void;
}

/** All that the generic list, filter, folder, tag, trash and operations code needs to know about one kind of resource. */
export interface Section<Item extends Resource = Resource> {
  /** Also the name of its table, unless it has `rows`. */
  name: SectionName;
  /** Of its list in the API. By default, `/` and its name. */
  path?: string;
  /** A select from its table, of what the actor may see. */
  rows?(context: Context): object;
  view: Requirement;
  /** What the audit log calls an item. By default, its `name`. */
  label?(item: Item): string;
  schema: z.ZodType<Item>;
  filing?: Filing;
  /** Of its items, unless it loads its own. */
  sheet?: Sheet<Resource>;
  /** How saved filters name its items: by a `column`, of all sections or of one. They follow a new name. */
  namedInFilters?: { table: 'tags' | 'channels' | 'roles' | 'user_groups'; column: string; section?: SectionName };
  /** Set if its items keep filters of another section's list. They follow a new name too. */
  filters?: { of: SectionName; rewrite(context: Context, rewrite: (filter: string) => string): Promise<void> };
  /** Fields that no user sets. They may change while a user's change is stored, and must not be logged as that user's. */
  untracked?: string[];
  /** Set if a screen gets only what its zones show of one of its items. */
  excerpting?: Excerpting;
  /** Set on the section that lists another's trash. */
  trash?: true;
  /** For an account's export, if the API shows its owner something that may be a secret. */
  withoutSecrets?(item: Item): Item;
  /** Its rows are other accounts', so an account's export leaves it out. */
  ofCustomers?: true;
  /** `now` is for fields that depend on the time, and `account` for those that depend on who filters. */
  fields(now: number, account?: number): Fields;
  /** Further ones that an account defines for itself, whose names begin with `FIELD_COLUMN`. */
  ownFields?(platform: Platform): Promise<Record<string, Field>>;
  /** About how many bytes an item holds, where that can be many. Lists read such items a few at a time. */
  size?: Expression<number>;
  /** The items with these ids, in any order. */
  load(context: Context, ids: number[]): Promise<Item[]>;
  /** Its own, beside or in place of those that `filing` brings. */
  operations?: Record<string, Operation>;
}

/** What a filter may name. The account's own fields are looked up only for a filter that seems to name one. */
export async function fieldsFor(platform: Platform, section: Section, filter = '', account?: number): Promise<Fields> {
  const fields = section.fields(platform.now(), account);
  if (!section.ownFields || !filter.toLowerCase().includes(FIELD_COLUMN)) return fields;
  return { ...fields, byName: { ...fields.byName, ...(await section.ownFields(platform)) } };
}

export type FiledSection<Item extends Resource = Resource> = Section<Item> & { filing: Filing };

export function filedAmong(sections: Record<string, Section>): FiledSection[] {
  return Object.values(sections).filter((section): section is FiledSection => section.filing !== undefined);
}

/** The table of a section that has `filing`. All such tables have the same columns for it, so one stands for all. */
export function filedTable({ name }: Pick<Section, 'name'>): 'channels' {
  return name as TableWith<Filed> as 'channels';
}
