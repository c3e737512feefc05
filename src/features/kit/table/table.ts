import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createContext, type ReactNode, useContext } from 'react';
import type { Store } from '#client/data/store.ts';
import type { Source } from '#client/data/watch.ts';
import { ROOT_FOLDER } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Permission } from '#contract/permissions.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import type { Folder, Page, Resource, Scope, Tag } from '#contract/schemas/section.ts';
import { isFolder } from '#domain/folder-tree.ts';
import { foldersSource } from '../folders/source.ts';
import { TAGS } from '../tags/source.ts';
import { type Arrangement, type Choices, createArrangement } from './arrangement.ts';
import { createRows, type Rows } from './rows.ts';
import { type Section, type Target, targetOf } from './section.ts';
import { createSelection, type Selection } from './selection.ts';

/** Row -1 is the header. Column 0 holds the checkboxes. */
export interface Cursor {
  row: number;
  column: number;
}

export interface Table<Item extends Resource = Resource> {
  section: Section<Item>;
  scope: ReadonlySignal<Scope>;
  /** The scope and the sorting, as the list is asked for. */
  source: ReadonlySignal<Source>;
  rows: Rows<Item>;
  /** How many items match, without folders. */
  matching: ReadonlySignal<number>;
  arrangement: Arrangement<Item>;
  selection: Selection;
  cursor: Signal<Cursor>;
  /** Undefined until they have arrived. */
  folders: ReadonlySignal<Folder[] | undefined>;
  /** The folder that is open. Undefined for the root, which an unknown id also means. */
  folder: ReadonlySignal<Folder | undefined>;
  tagNames: ReadonlySignal<Map<number, string>>;
  /** The menu or dialog that is open over the table. */
  overlay: Signal<ReactNode>;
  /** What is being dragged towards a folder. */
  dragged: Signal<Target<Item> | undefined>;
  can(permission: Permission | undefined): boolean;
  /** Asks the host to change part of the scope. */
  narrowTo(change: Scope): void;
  openFolder(id: number): void;
  open(overlay: ReactNode): void;
  close(): void;
  /** Gives the table the focus, for a control that is about to go away with it. */
  focus(): void;
  /** Ticks a row, or with `range` all from the row that was ticked last. */
  tick(index: number, selected: boolean, range?: boolean): Promise<void>;
  /** The ticked rows; or, given a row that is not among them, that row. */
  target(item?: Item): Target<Item>;
  /** Everything that the list holds. */
  everything(): Target<Item>;
  stop(): void;
}

/** What the view lends the model. */
interface Ports {
  scope: ReadonlySignal<Scope>;
  setScope(scope: Scope): void;
  focus(): void;
}

export function createTable<Item extends Resource>(
  store: Store,
  described: Section<Item>,
  { scope: given, setScope, focus }: Ports,
): Table<Item> {
  const { client } = store;
  const { own } = described;
  const watchedOwn = own && store.watch<{ resources: DeviceField[] }>(own.source);
  const ownColumns = computed(() => (own && watchedOwn?.data.value?.resources.map(own.column)) ?? []);
  // Whatever reads these two follows the account's own columns as they come and go.
  const section: Section<Item> = {
    ...described,
    get columns() {
      return [...described.columns, ...ownColumns.value];
    },
    get filterable() {
      return [...described.filterable, ...ownColumns.value.map((column) => ({ ...column, kind: 'text' as const }))];
    },
  };
  const part = <Part extends keyof Scope>(name: Part): ReadonlySignal<Scope[Part]> =>
    computed(() => given.value[name] || undefined);
  const [filter, search, folderId] = [part('filter'), part('search'), part('folder')];
  const scope = computed(() => ({ filter: filter.value, search: search.value, folder: folderId.value }));

  // Changes to the columns outlast a visit to another page.
  const unsaved: Signal<Partial<Choices>> = section.pinned
    ? signal({})
    : store.keptSignal(`columns ${section.path}`, {});
  // Undefined until the user sorts: the server knows the saved order, so the first page need not wait for it.
  const requested = signal(unsaved.peek().sorting ?? section.sorting);
  const source = computed((): Source => {
    const sorting = requested.value;
    const order = sorting && { sort: sorting.id, direction: sorting.desc ? 'desc' : 'asc' };
    return {
      section: section.name,
      alsoOn: section.alsoOn,
      path: section.path,
      query: { ...scope.value, ...order, ...(section.counted && { counted: section.counted.join() }) },
      followsStatus,
    };
  });
  const rows: Rows<Item> = createRows<Item>(
    source,
    (page) => store.watch(page),
    (ids) => void untickGone(ids),
  );
  const arrangement = createArrangement(section, {
    served: rows.config,
    requested,
    edits: unsaved,
    store: (config) => client.post('/preferences', { type: 'user', section: section.name, ...config }),
  });

  function followsStatus(): boolean {
    const asked = `${arrangement.sorting.peek().id} ${filter.peek() ?? ''}`.toLowerCase();
    return described.columns.some((column) => column.followsStatus && asked.includes(column.id));
  }

  const watchedFolders = section.filing && store.watch<{ resources: Folder[] }>(foldersSource(section.name));
  const watchedTags = described.columns.some(({ id }) => id === 'tags')
    ? store.watch<{ resources: Tag[] }>(TAGS)
    : undefined;
  const folders = computed(() => watchedFolders?.data.value?.resources);
  const folder = computed(() => folders.value?.find(({ id }) => id === folderId.value));

  const matching = computed(() => (rows.total.value ?? 0) - rows.folders.value);
  const knownScope = computed(() => ({
    ...scope.value,
    folder: folders.value ? (folder.value?.id ?? ROOT_FOLDER) : folderId.value,
  }));
  const selection = createSelection(knownScope, () => matching.value);
  const cursor = signal<Cursor>({ row: 0, column: 1 });
  const overlay = signal<ReactNode>(undefined);
  let lastTicked: number | undefined;

  // Ticks, menus and dialogs mean rows of this list, so none may linger into the next.
  const stopClearing = effect(() => {
    if (!scope.value) return;
    selection.clear();
    overlay.value = undefined;
  });
  const stopForgetting = effect(() => {
    if (source.value) lastTicked = undefined;
  });

  /** A row that has left the pages in view may only have moved. */
  async function untickGone(left: number[]): Promise<void> {
    const ticked = left.filter((id) => selection.request.value.resources?.includes(id));
    if (ticked.length === 0) return;
    const query = { ...knownScope.value, among: ticked.join() };
    const { ids } = await client
      .call<{ ids: number[] }>(`${section.path}/ids`, { query })
      .catch(() => ({ ids: [] as number[] }));
    selection.forget(ticked.filter((id) => !ids.includes(id)));
  }

  async function idsBetween(first: number, last: number): Promise<number[]> {
    const inView = Array.from({ length: last - first + 1 }, (_, step) => rows.at(first + step));
    const found: (Resource | undefined)[] = inView.includes(undefined) ? [] : inView;
    for (let offset = first + found.length; offset <= last; offset += LIMITS.pageSize.max) {
      const query = { ...source.value.query, offset, limit: Math.min(LIMITS.pageSize.max, last - offset + 1) };
      found.push(...(await client.call<Page<Item>>(section.path, { query })).resources);
    }
    return found.flatMap((row) => (row && !isFolder(row) ? row.id : []));
  }

  return {
    section,
    scope,
    source,
    rows,
    matching,
    arrangement,
    selection,
    cursor,
    folders,
    folder,
    overlay,
    dragged: signal(undefined),
    tagNames: computed(() => new Map(watchedTags?.data.value?.resources.map(({ id, name }) => [id, name]))),
    can: (permission) => !permission || (!section.readonly && client.session.can(permission)),
    narrowTo: (change) => setScope({ ...scope.value, ...change }),
    openFolder: (id) => setScope({ folder: id }),
    focus,
    open(content) {
      overlay.value = content;
    },
    close() {
      overlay.value = undefined;
    },
    async tick(index, selected, range) {
      const [from, asked] = [range ? (lastTicked ?? index) : index, source.value];
      lastTicked = index;
      const ids = await idsBetween(Math.min(from, index), Math.max(from, index));
      if (asked === source.value) selection.set(ids, selected);
    },
    target(item) {
      if (item && !selection.has(item.id)) return targetOf(item);
      const [count, ticked] = [selection.count.value, selection.request.value];
      const request = ticked.selection ? { selection: { ...ticked.selection, count } } : ticked;
      return { count, request, item: count === 1 ? rows.find(({ id }) => selection.has(id)) : undefined };
    },
    everything: () => ({ count: matching.value, request: { selection: knownScope.value } }),
    stop() {
      for (const stop of [
        stopClearing,
        stopForgetting,
        rows.stop,
        arrangement.stop,
        watchedFolders?.stop,
        watchedTags?.stop,
        watchedOwn?.stop,
      ])
        stop?.();
    },
  };
}

export const TableContext = createContext<unknown>(undefined);

/** The table around a cell or a dialog. */
export function useTable<Item extends Resource = Resource>(): Table<Item> {
  return useContext(TableContext) as Table<Item>;
}
