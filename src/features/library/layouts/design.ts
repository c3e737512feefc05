import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { LIMITS } from '#contract/limits.ts';
import type { Layout, Zone } from '#contract/schemas/layout.ts';
import type { Draft } from '../content/draft.ts';
import { createKeyedList, type Keyed, reordered } from '../content/keyed-list.ts';
import { besideOthers, keptInside, type Size, scaled, scaledLetters } from './geometry.ts';

/** A layout's draft, with the zone that is selected and all that can be done to it. */
export interface Design {
  layout: ReadonlySignal<Layout>;
  saved: ReadonlySignal<Layout>;
  /** From the back to the front. */
  zones: ReadonlySignal<Keyed<Zone>[]>;
  selected: ReadonlySignal<Keyed<Zone> | undefined>;
  /** The selected zone's place in `zones`, or -1. */
  place: ReadonlySignal<number>;
  full: ReadonlySignal<boolean>;
  /** Whether the selected zone is being edited in place. */
  editing: ReadonlySignal<boolean>;
  startEditing(): void;
  stopEditing(): void;
  select(key: number | undefined): void;
  /** In front, and selected. */
  add(zone: Zone): void;
  change(change: Partial<Zone>, gesture?: unknown): void;
  duplicate(): void;
  remove(): void;
  /** By so many places towards the front. */
  restack(by: number): void;
  /** The zones keep their shares of the layout. */
  resize(size: Partial<Size>, gesture?: unknown): void;
  paint(background: string, gesture?: unknown): void;
}

export function createDesign(draft: Draft<Layout>): Design {
  const layout = draft.value;
  const { entries: zones, revise, admit } = createKeyedList(() => layout.value.zones);
  const selectedKey = signal<number | undefined>(undefined);
  const place = computed(() => zones.value.findIndex(({ key }) => key === selectedKey.value));
  const selected = computed(() => zones.value[place.value]);
  const editedKey = signal<number | undefined>(undefined);
  const editing = computed(() => selected.value !== undefined && selected.value.key === editedKey.value);
  const full = computed(() => zones.value.length >= LIMITS.zonesPerLayout);
  const list = (): Zone[] => zones.value.map(({ entry }) => entry);
  let resizing: { gesture: unknown; from: Size; zones: Zone[] } | undefined;

  function insert(zone: Zone, at: number): void {
    if (full.value) return;
    const added = { ...zone, ...besideOthers(zone, list(), layout.value) };
    batch(() => {
      selectedKey.value = admit(added);
      draft.edit({ zones: list().toSpliced(at, 0, added) });
    });
  }

  return {
    ...{ layout, zones, selected, place, full, editing },
    startEditing() {
      editedKey.value = selectedKey.value;
    },
    stopEditing() {
      editedKey.value = undefined;
    },
    saved: draft.saved,
    select(key) {
      selectedKey.value = key;
    },
    add: (zone) => insert(zone, zones.value.length),
    change(change, gesture) {
      const zone = selected.value?.entry;
      if (!zone) return;
      const changed = revise(zone, { ...change, ...keptInside({ ...zone, ...change }, layout.value) });
      draft.edit({ zones: list().with(place.value, changed) }, gesture);
    },
    duplicate: () => selected.value && insert(selected.value.entry, place.value + 1),
    // The key stays, so that undoing brings the zone back selected.
    remove: () => selected.value && draft.edit({ zones: list().toSpliced(place.value, 1) }),
    restack: (by) => selected.value && draft.edit({ zones: reordered(list(), place.value, place.value + by) }),
    resize(size, gesture) {
      // Typing 1080 passes through 108, which must not leave its rounding behind.
      if (gesture === undefined || gesture !== resizing?.gesture)
        resizing = { gesture, from: layout.value, zones: list() };
      const { from, zones: before } = resizing as NonNullable<typeof resizing>;
      const to = { width: layout.value.width, height: layout.value.height, ...size };
      // By the area, so that turning a layout on its side and back leaves its letters as they were.
      const growth = Math.sqrt((to.width * to.height) / (from.width * from.height));
      const fitted = before.map((zone) => revise(zone, { ...scaled(zone, from, to), ...scaledLetters(zone, growth) }));
      draft.edit({ ...to, zones: fitted }, gesture);
    },
    paint: (background, gesture) => draft.edit({ background }, gesture),
  };
}
