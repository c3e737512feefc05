import { fold } from '#domain/folding.ts';

interface Candidate {
  name: string;
  hasPhoto: boolean;
}

const lettersOf = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]+/gu, '');

/**
 * The item for each of some photos. One photo that is meant for the item `first` goes there. Otherwise a photo that is named as an item
 * goes to that, and the others in their order to the items that have none, from `first` on. Those left over get none.
 */
export function matchPhotos<Item extends Candidate>(
  names: string[],
  items: Item[],
  first?: Item,
): (Item | undefined)[] {
  if (first && names.length === 1) return [first];
  const free = new Set(items);
  function take(suits: (item: Item) => boolean): Item | undefined {
    const found = [...free].find(suits);
    if (found) free.delete(found);
    return found;
  }
  const from = first ? items.indexOf(first) : 0;
  return names
    .map((name) => lettersOf(name.replace(/\.\w{2,4}$/, '')))
    .map((letters) => take(({ name }) => letters !== '' && lettersOf(name) === letters))
    .map((named) => named ?? take((item) => item === first || (!item.hasPhoto && items.indexOf(item) >= from)));
}
