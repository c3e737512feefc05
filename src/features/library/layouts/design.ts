import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { LIMITS } from '#contract/limits.ts';
import type { Permission } from '#contract/permissions.ts';
import type { Layout, Zone } from '#contract/schemas/layout.ts';
import { interactionChanges } from '#domain/interactions.ts';
import type { Draft } from '../content/draft.ts';
import { createKeyedList, type Keyed } from '../content/keyed-list.ts';
import { type Axis, aligned, around, besideOriginals, distributed, restacked, type Side } from './arranging.ts';
import { besideOthers, keptInside, type Rectangle, type Size, scaled, scaledLooks } from './geometry.ts';
import { outlineOf } from './rotation.ts';
import { createSelection, type Selection } from './selection.ts';

/** What the user is told of the last action. Each has its text in `canvas.json`. */
type Notice =
  | 'copied'
  | 'not_copied'
  | 'nothing_to_paste'
  | 'paste_by_keys'
  | 'paste_failed'
  | 'items_missing'
  | 'other_account'
  | 'no_room'
  | 'locked'
  | 'interactions_dropped'
  | 'interactions_stay';

/** A layout's draft, with the zones that are selected and all that can be done to them. */
export interface Design extends Selection {
  layout: ReadonlySignal<Layout>;
  saved: ReadonlySignal<Layout>;
  /** From the back to the front. */
  zones: ReadonlySignal<Keyed<Zone>[]>;
  /** The selected zones that are not locked. */
  movable: ReadonlySignal<Keyed<Zone>[]>;
  /** Those of them that the user may delete. */
  removable: ReadonlySignal<Keyed<Zone>[]>;
  full: ReadonlySignal<boolean>;
  /** They last until the zones or the selection change. */
  notices: ReadonlySignal<Notice[]>;
  notify(notice: Notice): void;
  /** In front, and selected. */
  add(zone: Zone): void;
  /** The same for copies: all of them, or none if there is no room. */
  addCopies(zones: Zone[]): boolean;
  /** Of the one selected zone. */
  change(change: Partial<Zone>, gesture?: unknown): void;
  /** Puts another in the place of the one selected zone. */
  replace(zone: Zone): void;
  /** Gives each of `movable` its box. */
  move(boxes: Rectangle[], gesture?: unknown): void;
  /** With each other, or a single zone with the layout. */
  align(axis: Axis, side: Side): void;
  distribute(axis: Axis): void;
  lock(locked: boolean, zones?: Keyed<Zone>[]): void;
  duplicate(): void;
  remove(): void;
  /** By so many places towards the front. */
  restack(by: number): void;
  /** The zones keep their shares of the layout. */
  resize(size: Partial<Size>, gesture?: unknown): void;
  paint(background: string, gesture?: unknown): void;
}

export function zonesOf(keyed: Keyed<Zone>[]): Zone[] {
  return keyed.map(({ entry }) => entry);
}

export function createDesign(draft: Draft<Layout>, can: (permission: Permission) => boolean): Design {
  const layout = draft.value;
  const { entries: zones, revise, admit } = createKeyedList(() => layout.value.zones);
  const selecting = createSelection(zones);
  const { selection, selected } = selecting;
  const list = (): Zone[] => zonesOf(zones.value);
  const without = (gone: Keyed<Zone>[]): Zone[] => zonesOf(zones.value.filter((one) => !gone.includes(one)));
  const changesIn = (after: Zone[]): { adds: boolean; edits: boolean } =>
    interactionChanges(draft.saved.value.zones, after);

  const full = computed(() => zones.value.length >= LIMITS.zonesPerLayout);
  const movable = computed(() => selection.value.filter(({ entry }) => !entry.locked));
  const removable = computed(() =>
    !can('edit_interactions') && changesIn(without(movable.value)).edits
      ? movable.value.filter(({ entry }) => !entry.interaction)
      : movable.value,
  );
  const told = signal<{ about?: Keyed<Zone>[]; notices: Notice[] }>({ notices: [] });
  const notices = computed(() => (told.value.about === selection.value ? told.value.notices : []));
  let resizing: { gesture: unknown; from: Size; zones: Zone[] } | undefined;

  function notify(notice: Notice): void {
    told.value = { about: selection.value, notices: [...new Set([...notices.value, notice])] };
  }

  function apply(targets: Keyed<Zone>[], changes: Partial<Zone>[], gesture?: unknown): void {
    const changed = zones.value.map(({ key, entry }) => {
      const change = changes[targets.findIndex((target) => target.key === key)];
      return change ? revise(entry, change) : entry;
    });
    draft.edit({ zones: changed }, gesture);
  }

  function move(boxes: Rectangle[], gesture?: unknown): void {
    apply(movable.value, boxes, gesture);
    if (movable.value.length < selection.value.length) notify('locked');
  }

  function insert(added: Zone[], at: number): void {
    batch(() => {
      selecting.select(...added.map(admit));
      draft.edit({ zones: list().toSpliced(at, 0, ...added) });
    });
  }

  function addCopies(originals: Zone[], at = zones.value.length): boolean {
    if (originals.length === 0) return false;
    if (zones.value.length + originals.length > LIMITS.zonesPerLayout) {
      notify('no_room');
      return false;
    }
    const refused = !can('add_interactions') && changesIn([...list(), ...originals]).adds;
    const boxes = besideOriginals(originals, list(), layout.value);
    const left = { locked: undefined, ...(refused && { interaction: undefined }) };
    const copies = originals.map((zone, index) => ({ ...zone, ...boxes[index], ...left }));
    insert(copies, at);
    if (refused) notify('interactions_dropped');
    return true;
  }

  return {
    ...selecting,
    ...{ layout, zones, movable, removable, full, notices, notify, move, addCopies },
    saved: draft.saved,
    add(zone) {
      if (!full.value) insert([{ ...zone, ...besideOthers(zone, list(), layout.value) }], zones.value.length);
    },
    change(change, gesture) {
      if (!selected.value) return;
      const zone = selected.value.entry;
      const box = keptInside(zone.locked ? zone : { ...zone, ...change }, layout.value);
      apply([selected.value], [{ ...change, ...box }], gesture);
    },
    replace(zone) {
      const old = selected.value?.entry;
      if (!old) return;
      batch(() => {
        selecting.select(admit(zone));
        draft.edit({ zones: list().map((one) => (one === old ? zone : one)) });
      });
    },
    align(axis, side) {
      const outlines = zonesOf(selection.value).map(outlineOf);
      const { width, height } = layout.value;
      const to = outlines.length > 1 ? around(outlines) : { x: 0, y: 0, width, height };
      move(aligned(zonesOf(movable.value), axis, side, to, layout.value));
    },
    distribute(axis) {
      if (movable.value.length > 2) move(distributed(zonesOf(movable.value), axis, layout.value));
    },
    lock(locked, targets = selection.value) {
      const changes = targets.map(() => ({ locked: locked || undefined }));
      apply(targets, changes);
    },
    duplicate() {
      const foremost = zones.value.findLastIndex((one) => selection.value.includes(one));
      addCopies(zonesOf(selection.value), foremost + 1);
    },
    // The keys stay selected, so that undoing brings the zones back selected.
    remove() {
      const locked = movable.value.length < selection.value.length;
      const refused = removable.value.length < movable.value.length;
      draft.edit({ zones: without(removable.value) });
      if (locked) notify('locked');
      if (refused) notify('interactions_stay');
    },
    restack: (by) => draft.edit({ zones: restacked(list(), zonesOf(selection.value), by) }),
    resize(size, gesture) {
      // Typing 1080 passes through 108, which must not leave its rounding behind.
      if (gesture === undefined || gesture !== resizing?.gesture)
        resizing = { gesture, from: layout.value, zones: list() };
      const { from, zones: before } = resizing as NonNullable<typeof resizing>;
      const to = { width: layout.value.width, height: layout.value.height, ...size };
      // By the area, so that turning a layout on its side and back leaves its letters as they were.
      const growth = Math.sqrt((to.width * to.height) / (from.width * from.height));
      const fitted = before.map((zone) => revise(zone, { ...scaled(zone, from, to), ...scaledLooks(zone, growth) }));
      draft.edit({ ...to, zones: fitted }, gesture);
    },
    paint: (background, gesture) => draft.edit({ background }, gesture),
  };
}
