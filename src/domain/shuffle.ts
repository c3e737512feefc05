/** A 32-bit hash of two whole numbers, the same in every engine. */
export function mix(seed: number, value: number): number {
  let hash = 0;
  for (const word of [seed, seed / 2 ** 32, value, value / 2 ** 32]) {
    hash = Math.imul(hash ^ word ^ 0x9e3779b9, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return hash >>> 0;
}

/** The same seed gives the same order. */
export function shuffled<Item>(items: Item[], seed: number): Item[] {
  return items
    .map((item, index) => ({ item, place: mix(seed, index) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
