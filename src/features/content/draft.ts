import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Filed } from '#contract/schemas/filed.ts';

const MOST_STEPS = 200;

/** An item as it is being edited. Until the first edit, it follows what others save. */
export interface Draft<Item extends Filed> {
  saved: ReadonlySignal<Item>;
  value: ReadonlySignal<Item>;
  dirty: ReadonlySignal<boolean>;
  /** Someone else has saved since the first edit. */
  conflict: ReadonlySignal<boolean>;
  canUndo: ReadonlySignal<boolean>;
  canRedo: ReadonlySignal<boolean>;
  /** Edits in a row with the same `gesture`, such as the moves of one drag, are undone as one. */
  edit(change: Partial<Item>, gesture?: unknown): void;
  undo(): void;
  redo(): void;
  revert(): void;
  /** Sends the changed fields. With `overwrite`, also over what someone else has saved. */
  save(overwrite?: boolean): Promise<void>;
}

interface Ports<Item> {
  /** The item as the server last gave it. */
  served: ReadonlySignal<Item>;
  store(change: Partial<Item>): Promise<Item>;
}

function differences<Item extends object>(edits: Partial<Item>, base: Item): Partial<Item> {
  const differing = Object.entries(edits).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(base[field as keyof Item]),
  );
  return Object.fromEntries(differing) as Partial<Item>;
}

export function createDraft<Item extends Filed>({ served, store }: Ports<Item>): Draft<Item> {
  const stored = signal<Item | undefined>(undefined);
  const saved = computed(() =>
    stored.value && stored.value.version > served.value.version ? stored.value : served.value,
  );
  const work = signal<{ base: Item; edits: Partial<Item> } | undefined>(undefined);
  const value = computed(() => ({ ...saved.value, ...work.value?.edits }));
  const saving = signal(false);
  // Each step holds the values that would bring back the state before it.
  const [past, future] = [signal<Partial<Item>[]>([]), signal<Partial<Item>[]>([])];
  let lastGesture: unknown;

  function setEdits(edits: Partial<Item>, base: Item): void {
    const remaining = differences(edits, base);
    work.value = Object.keys(remaining).length > 0 ? { base, edits: remaining } : undefined;
  }

  /** Gives the step that reverses it. */
  function apply(change: Partial<Item>): Partial<Item> {
    const before = Object.fromEntries(Object.keys(change).map((field) => [field, value.value[field as keyof Item]]));
    setEdits({ ...work.value?.edits, ...change }, work.value?.base ?? saved.value);
    return before as Partial<Item>;
  }

  function travel(from: typeof past, to: typeof past): void {
    const step = from.value.at(-1);
    if (!step) return;
    lastGesture = undefined;
    batch(() => {
      to.value = [...to.value, apply(step)];
      from.value = from.value.slice(0, -1);
    });
  }

  return {
    saved,
    value,
    dirty: computed(() => work.value !== undefined),
    conflict: computed(
      () => !saving.value && work.value !== undefined && work.value.base.version !== saved.value.version,
    ),
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),

    edit(change, gesture) {
      if (Object.keys(differences(change, value.value)).length === 0) return;
      const continues = gesture !== undefined && gesture === lastGesture;
      lastGesture = gesture;
      batch(() => {
        const before = apply(change);
        past.value = continues
          ? past.value.with(-1, { ...before, ...past.value.at(-1) })
          : [...past.value.slice(1 - MOST_STEPS), before];
        future.value = [];
      });
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    revert: () =>
      batch(() => {
        lastGesture = work.value = undefined;
        past.value = future.value = [];
      }),

    async save(overwrite) {
      if (!work.value) return;
      const { base, edits } = work.value;
      const sent = value.value;
      saving.value = true;
      try {
        const result = await store({ ...edits, version: (overwrite ? saved.value : base).version });
        // What was edited while the call was under way stays unsaved.
        const fields = Object.keys({ ...edits, ...work.value?.edits }) as (keyof Item)[];
        const now = { ...base, ...work.value?.edits };
        const later = differences(
          Object.fromEntries(fields.map((field) => [field, now[field]])) as Partial<Item>,
          sent,
        );
        batch(() => {
          stored.value = result;
          setEdits(later, result);
        });
      } finally {
        saving.value = false;
      }
    },
  };
}
