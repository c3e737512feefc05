import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createContext, useContext } from 'react';
import type { Store } from '#client/data/store.ts';
import type { Source } from '#client/data/watch.ts';
import type { Permission } from '#contract/permissions.ts';
import type { Resource, Scope } from '#contract/schemas/section.ts';
import type { Anchor } from '#ui/popover.tsx';
import { createRows, type Rows } from './rows.ts';
import type { Action, Section } from './section.ts';

export interface Sorting {
  id: string;
  desc: boolean;
}

/** What floats over the table, if anything. */
export type Overlay<Item> =
  { name: 'menu'; item: Item; anchor: Anchor } | { name: 'dialog'; item: Item; action: Action<Item> };

export interface Table<Item extends Resource = Resource> {
  section: Section<Item>;
  rows: Rows<Item>;
  /** Changes with the scope and the sorting. */
  source: ReadonlySignal<Source>;
  sorting: ReadonlySignal<Sorting>;
  overlay: Signal<Overlay<Item> | undefined>;
  can(permission: Permission): boolean;
  sortBy(column: string): void;
  /** Runs one of the section's operations on the server, and shows its result. */
  operate(operation: string, ids: number[], data?: object): Promise<void>;
}

export function createTable<Item extends Resource>(
  store: Store,
  section: Section<Item>,
  scope: ReadonlySignal<Scope>,
): Table<Item> {
  const sorting = signal<Sorting>({ id: 'id', desc: true });
  const filter = computed(() => scope.value.filter || undefined);
  const search = computed(() => scope.value.search || undefined);

  const source = computed((): Source => {
    const { id: sort, desc } = sorting.value;
    const asked = `${sort} ${filter.value ?? ''}`.toLowerCase();
    return {
      section: section.name,
      path: `/${section.name}`,
      query: { filter: filter.value, search: search.value, sort, direction: desc ? 'desc' : 'asc' },
      followsStatus: section.columns.some(({ id, followsStatus }) => followsStatus && asked.includes(id)),
    };
  });

  return {
    section,
    source,
    sorting,
    rows: createRows(source, (page) => store.watch(page)),
    overlay: signal(undefined),
    can: store.client.session.can,
    sortBy(id) {
      sorting.value = { id, desc: sorting.value.id === id && !sorting.value.desc };
    },
    async operate(operation, ids, data) {
      const body = { operation, resources: ids, data };
      const { resources } = await store.client.post<{ resources: Item[] }>(`/${section.name}/operations`, body);
      store.patch(section.name, resources);
      store.refresh(section.name);
    },
  };
}

export const TableContext = createContext<unknown>(undefined);

/** The table around a cell or a dialog. */
export function useTable<Item extends Resource = Resource>(): Table<Item> {
  return useContext(TableContext) as Table<Item>;
}
