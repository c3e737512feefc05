import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { AUTOSAVE_DELAY, COLUMN_WIDTH } from '#contract/constants.ts';
import type { Config, Resource } from '#contract/schemas/section.ts';
import { createSubmission, type Submission } from '../forms/submission.ts';
import { fitted } from './fitting.ts';
import type { Column, Section, Sorting, ViewName } from './section.ts';

export interface Choices {
  order: string[];
  hidden: string[];
  widths: Record<string, number>;
  sorting: Sorting;
  view: ViewName;
}

/** How one user has arranged a table: the columns' order, widths and visibility, the sorting and the view. */
export interface Arrangement<Item> extends Pick<Submission, 'busy' | 'error'> {
  columns: ReadonlySignal<Column<Item>[]>;
  visible: ReadonlySignal<Column<Item>[]>;
  widths: ReadonlySignal<Choices['widths']>;
  sorting: ReadonlySignal<Sorting>;
  view: ReadonlySignal<ViewName>;
  /** The pixels that there are for columns, which the default ones adapt to. */
  room: Signal<number>;
  changed: ReadonlySignal<boolean>;
  autosave: ReadonlySignal<boolean>;
  showAs(view: ViewName): void;
  sortBy(id: string): void;
  resize(id: string, width: number): void;
  /** Puts a column where another is. */
  move(id: string, onto: string): void;
  toggle(id: string): void;
  save(autosave?: boolean): Promise<void>;
  revert(): void;
  stop(): void;
}

function choicesIn<Item extends Resource>(
  { columns: described, sorting, pinned, views }: Section<Item>,
  config: Config | undefined,
  room: number,
): Choices {
  const saved = new Map(pinned ? [] : config?.preferences.columns.map((column) => [column.id, column]));
  const columns = pinned ? described : fitted(described, room);
  const view = pinned ? undefined : config?.preferences.view;
  const position = (column: Column<Item>): number =>
    saved.get(column.id)?.position ?? saved.size + columns.indexOf(column);
  return {
    order: columns.toSorted((a, b) => position(a) - position(b)).map(({ id }) => id),
    hidden: columns
      .filter(({ id, required, hidden }) => !required && !(saved.get(id)?.visible ?? !hidden))
      .map(({ id }) => id)
      .sort(),
    widths: Object.fromEntries(
      columns.map(({ id, width = COLUMN_WIDTH.default }) => [id, saved.get(id)?.width ?? width]),
    ),
    sorting: config?.preferences.sorting[0] ?? sorting ?? { id: 'id', desc: true },
    view: view && views?.[view] ? view : 'table',
  };
}

interface Ports {
  /** The saved arrangement, as the list's pages bring it. */
  served: ReadonlySignal<Config | undefined>;
  /** The order that the list is asked for in. */
  requested: Signal<Sorting | undefined>;
  /** What differs from the saved arrangement. */
  edits: Signal<Partial<Choices>>;
  store(config: Config): Promise<unknown>;
}
export function createArrangement<Item extends Resource>(
  section: Section<Item>,
  { served, requested, edits, store }: Ports,
): Arrangement<Item> {
  const stored = signal<Config | undefined>(undefined);
  // By way of text, because each page brings its own copy, and an equal one must redraw nothing.
  const savedText = computed(() => JSON.stringify(stored.value ?? served.value ?? null));
  const saved = computed(() => (JSON.parse(savedText.value) as Config | null) ?? undefined);
  const room = signal(0);
  const base = computed(() => choicesIn(section, saved.value, room.value));
  const view = computed(() => edits.value.view ?? base.value.view);

  const { busy, error, run } = createSubmission();

  const current = <Part extends keyof Choices>(part: Part): ReadonlySignal<Choices[Part]> =>
    computed(() => edits.value[part] ?? base.value[part]);
  const [hidden, sorting] = [current('hidden'), current('sorting')];
  // A column may have been added since the edits were made.
  const order = computed(() => [...new Set([...(edits.value.order ?? []), ...base.value.order])]);
  const widths = computed(() => ({ ...base.value.widths, ...edits.value.widths }));
  const columns = computed(() => order.value.flatMap((id) => section.columns.find((column) => column.id === id) ?? []));
  const changed = computed(
    () =>
      Boolean(section.filing && saved.value) &&
      !section.pinned &&
      JSON.stringify({ ...base.value, ...edits.value }) !== JSON.stringify(base.value),
  );
  const autosave = computed(() => saved.value?.autosave ?? false);

  function edit(change: Partial<Choices>): void {
    edits.value = { ...edits.value, ...change };
  }

  function save(keepSaving = autosave.value): Promise<void> {
    const listed = order.value.map((id, position) => ({
      id,
      position,
      visible: !hidden.value.includes(id),
      // A default may be narrower than a user can make a column, and than the server takes.
      width: (widths.value[id] ?? 0) < COLUMN_WIDTH.min ? undefined : widths.value[id],
    }));
    const sent = edits.value;
    // Columns that the user has never touched go on adapting to the room.
    const arranged = sent.order || sent.hidden || sent.widths || saved.value?.preferences.columns.length;
    const preferences = { columns: arranged ? listed : [], sorting: [sorting.value], view: view.value };
    const config = { autosave: keepSaving, preferences };
    return run(async () => {
      await store(config);
      stored.value = config;
      if (edits.value === sent) edits.value = {};
    });
  }

  const stopSaving = effect(() => {
    // Reading the edits restarts the wait with each one. After a failure, saving waits for the user.
    if (!edits.value || !changed.value || !autosave.value || busy.value || error.value) return;
    const timer = setTimeout(save, AUTOSAVE_DELAY);
    return () => clearTimeout(timer);
  });

  return {
    columns,
    visible: computed(() => columns.value.filter(({ id }) => !hidden.value.includes(id))),
    widths,
    sorting,
    view,
    room,
    showAs: (view) => edit({ view }),
    changed,
    autosave,
    busy,
    error,
    save,
    stop() {
      stopSaving();
      if (changed.value && autosave.value) void save();
    },
    sortBy: (id) =>
      batch(() => {
        requested.value = { id, desc: sorting.value.id === id && !sorting.value.desc };
        edit({ sorting: requested.value });
      }),
    resize: (id, width) =>
      edit({
        widths: { ...widths.value, [id]: Math.round(Math.min(COLUMN_WIDTH.max, Math.max(COLUMN_WIDTH.min, width))) },
      }),
    move: (id, onto) =>
      edit({ order: order.value.filter((other) => other !== id).toSpliced(order.value.indexOf(onto), 0, id) }),
    toggle: (id) =>
      edit({
        hidden: hidden.value.includes(id) ? hidden.value.filter((other) => other !== id) : [...hidden.value, id].sort(),
      }),
    revert: () =>
      batch(() => {
        if (edits.value.sorting) requested.value = base.value.sorting;
        edits.value = {};
      }),
  };
}
