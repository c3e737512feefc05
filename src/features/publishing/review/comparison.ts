import type { Zone } from '#contract/schemas/layout.ts';
import type { Playable, Publication } from '#contract/schemas/publication.ts';
import type { Change } from '#contract/schemas/review.ts';
import type { Rules } from '#contract/schemas/schedule.ts';

export type Layout = Publication['layouts'][number];
export type Playlist = Publication['playlists'][number];

/** One of the two is missing for what was added or removed. */
export interface Pair<Item> {
  before?: Item;
  after?: Item;
}

/** An item that differs between two publications. */
export type Difference = Pick<Change, 'id' | 'name' | 'change'> &
  (
    | ({ section: 'channels' } & Pair<Rules>)
    | ({ section: 'layouts' } & Pair<Layout>)
    | ({ section: 'playlists' } & Pair<Playlist>)
    | ({ section: 'media' } & Pair<Playable>)
  );

/** JSON in which the order of keys does not count. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, inner) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );
}

export const differs = ({ before, after }: Pair<unknown>): boolean => canonical(before) !== canonical(after);

/**
 * Finds the entries of two lists that stand for each other: by the first of `keys`, then among the rest by the next. Gives
 * the pairs that differ, and whether those in both lists have changed places.
 */
export function pairUp<Item>(
  before: Item[],
  after: Item[],
  ...keys: ((item: Item) => unknown)[]
): { pairs: Pair<Item>[]; reordered: boolean } {
  const partners: (number | undefined)[] = after.map(() => undefined);
  const unpaired = new Map(before.entries());
  for (const keyOf of keys) {
    const byKey = new Map<unknown, number[]>();
    for (const [place, item] of unpaired) if (!byKey.get(keyOf(item))?.push(place)) byKey.set(keyOf(item), [place]);
    for (const [place, item] of after.entries()) {
      partners[place] ??= byKey.get(keyOf(item))?.shift();
      unpaired.delete(partners[place] ?? -1);
    }
  }
  const kept = partners.filter((place) => place !== undefined);
  return {
    pairs: [
      ...after.map((item, place) => ({ before: before[partners[place] ?? -1], after: item })),
      ...[...unpaired.values()].map((item) => ({ before: item })),
    ].filter(differs),
    reordered: kept.some((place, index) => place < (kept[index - 1] ?? 0)),
  };
}

/** Zones have no ids, so each is known by its settings, or else its place, or else its text, or else its kind. */
export function pairZones({ before, after }: Pair<Layout>): ReturnType<typeof pairUp<Zone>> {
  return pairUp(
    before?.zones ?? [],
    after?.zones ?? [],
    canonical,
    ({ kind, x, y, width, height }) => `${kind} ${x} ${y} ${width} ${height}`,
    (zone) => `${zone.kind} ${'text' in zone && zone.text}`,
    ({ kind }) => kind,
  );
}

const changeOf = ({ before, after }: Pair<unknown>): Change['change'] =>
  before && after ? 'changed' : after ? 'added' : 'removed';

const rulesOf = ({ layout_id, schedules, overrides }: Rules): Rules => ({ layout_id, schedules, overrides });

/** All that differs between two publications of a channel: its rules, and then what has changed before what came or went. */
export function compare(
  channel: { id: number; name: string },
  before: Publication | undefined,
  after: Publication,
): Difference[] {
  const items = (['layouts', 'playlists', 'media'] as const).flatMap((section) =>
    pairUp<{ id: number; name: string }>(before?.[section] ?? [], after[section], ({ id }) => id).pairs.map((pair) => {
      const { id, name } = pair.after ?? (pair.before as Layout);
      return { section, id, name, change: changeOf(pair), ...pair } as Difference;
    }),
  );
  const rules = { before: before && rulesOf(before), after: rulesOf(after) };
  const own: Difference = {
    section: 'channels',
    id: channel.id,
    name: channel.name,
    change: changeOf(rules),
    ...rules,
  };
  return [
    ...(differs(rules) ? [own] : []),
    ...(['changed', 'added', 'removed'] as const).flatMap((kind) => items.filter(({ change }) => change === kind)),
  ];
}
