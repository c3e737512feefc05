import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Keyed } from '../content/keyed-list.ts';

export interface Selection {
  /** From the back to the front. */
  selection: ReadonlySignal<Keyed<Zone>[]>;
  /** The selected zone, if there is exactly one. */
  selected: ReadonlySignal<Keyed<Zone> | undefined>;
  /** Its place among the zones, or -1. */
  place: ReadonlySignal<number>;
  /** Whether it is being edited in place. */
  editing: ReadonlySignal<boolean>;
  /** While this is on, a tap does what a click with Shift does. */
  selectsSeveral: Signal<boolean>;
  /** With no key, the layout itself is selected. */
  select(...keys: number[]): void;
  selectAll(): void;
  toggle(key: number): void;
  /** Whether a click with these keys held adds to the selection. */
  isAdding(held: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>): boolean;
  startEditing(): void;
  stopEditing(): void;
}

export function keysOf(keyed: Keyed<Zone>[]): number[] {
  return keyed.map(({ key }) => key);
}

export function createSelection(zones: ReadonlySignal<Keyed<Zone>[]>): Selection {
  const keys = signal<number[]>([]);
  const editedKey = signal<number | undefined>(undefined);
  const selectsSeveral = signal(false);
  const selection = computed(() => zones.value.filter(({ key }) => keys.value.includes(key)));
  const selected = computed(() => (selection.value.length === 1 ? selection.value[0] : undefined));

  function select(...chosen: number[]): void {
    batch(() => {
      keys.value = chosen;
      editedKey.value = undefined;
    });
  }

  return {
    ...{ selection, selected, selectsSeveral, select },
    place: computed(() => zones.value.findIndex(({ key }) => key === selected.value?.key)),
    editing: computed(() => selected.value !== undefined && selected.value.key === editedKey.value),
    selectAll: () => select(...keysOf(zones.value)),
    toggle(key) {
      const now = keysOf(selection.value);
      select(...(now.includes(key) ? now.filter((other) => other !== key) : [...now, key]));
    },
    isAdding: ({ shiftKey, ctrlKey, metaKey }) => shiftKey || ctrlKey || metaKey || selectsSeveral.value,
    startEditing() {
      editedKey.value = selected.value?.key;
    },
    stopEditing() {
      editedKey.value = undefined;
    },
  };
}
