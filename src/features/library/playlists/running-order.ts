import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { LIMITS } from '#contract/limits.ts';
import type { Playlist, PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Draft } from '../content/draft.ts';
import { createKeyedList, type Keyed, reordered } from '../content/keyed-list.ts';

/** The items of a playlist's draft, and all that can be done to them. */
export interface RunningOrder {
  items: ReadonlySignal<Keyed<PlaylistItem>[]>;
  /** How many more fit. */
  room: ReadonlySignal<number>;
  /** The last item to be moved, and where to. */
  moved: ReadonlySignal<{ item: PlaylistItem; place: number } | undefined>;
  placeOf(key: number): number;
  /** At the end, as many as fit. */
  add(field: 'media_id' | 'playlist_id' | 'layout_id', ids: number[]): void;
  change(key: number, change: Partial<PlaylistItem>, gesture?: unknown): void;
  /** By so many places down the list, or as far as it goes. */
  move(key: number, by: number, gesture?: unknown): void;
  remove(key: number): void;
}

export function createRunningOrder(draft: Draft<Playlist>): RunningOrder {
  const { entries: items, revise, admit } = createKeyedList(() => draft.value.value.items);
  const room = computed(() => LIMITS.itemsPerPlaylist - items.value.length);
  const moved = signal<RunningOrder['moved']['value']>(undefined);
  const list = (): PlaylistItem[] => items.value.map(({ entry }) => entry);
  const placeOf = (key: number): number => items.value.findIndex((item) => item.key === key);

  return {
    ...{ items, room, moved, placeOf },
    add(field, ids) {
      const blank: PlaylistItem = { media_id: null, playlist_id: null, duration: null, transition: 'fade' };
      const added = ids.slice(0, room.value).map((id) => ({ ...blank, [field]: id }));
      for (const item of added) admit(item);
      draft.edit({ items: [...list(), ...added] });
    },
    change(key, change, gesture) {
      draft.edit({ items: items.value.map((at) => (at.key === key ? revise(at.entry, change) : at.entry)) }, gesture);
    },
    move(key, by, gesture) {
      const from = placeOf(key);
      const item = list()[from];
      if (!item) return;
      const place = Math.min(Math.max(from + by, 0), items.value.length - 1);
      draft.edit({ items: reordered(list(), from, place) }, gesture);
      moved.value = { item, place };
    },
    remove: (key) => draft.edit({ items: items.value.flatMap((item) => (item.key === key ? [] : item.entry)) }),
  };
}
