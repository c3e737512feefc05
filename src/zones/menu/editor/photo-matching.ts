import { fold } from '#domain/folding.ts';

interface Candidate {
  name: string;
  hasPhoto: boolean;
}

interface Match<Item> {
  item: Item | undefined;
  /** Nothing but its place in the order speaks for it. */
  guessed: boolean;
}

const wordsOf = (name: string): string[] => fold(name).match(/\p{L}+|\p{N}+/gu) ?? [];
const within = (some: string[], all: string[]): boolean => some.length > 0 && some.every((word) => all.includes(word));

/** The item with the longest name that a photo's name holds, or else the only one whose name holds the photo's. */
function mentioned<Item extends Candidate>(words: string[], items: Item[]): Item | undefined {
  const [longest] = items
    .filter(({ name }) => within(wordsOf(name), words) && /\p{L}/u.test(name))
    .sort((one, other) => other.name.length - one.name.length);
  const unnumbered = words.filter((word) => /\p{L}/u.test(word));
  const [holding, second] = items.filter(({ name }) => within(unnumbered, wordsOf(name)));
  return longest ?? (second ? undefined : holding);
}

/**
 * The item for each of some photos. One photo that is meant for the item `first` goes there. Otherwise a photo that is named as an item
 * goes to that, and one that is named nearly so if the item has none. The others go in their order to the items that have none, from
 * `first` on. Those left over get none.
 */
export function matchPhotos<Item extends Candidate>(names: string[], items: Item[], first?: Item): Match<Item>[] {
  if (first && names.length === 1) return [{ item: first, guessed: false }];
  const free = new Set(items);
  function take(suits: (item: Item) => boolean): Item | undefined {
    const found = [...free].find(suits);
    if (found) free.delete(found);
    return found;
  }
  const from = first ? items.indexOf(first) : 0;
  return names
    .map((name) => wordsOf(name.replace(/\.\w{2,4}$/, '')))
    .map((words) => ({
      words,
      same: take(({ name }) => words.length > 0 && wordsOf(name).join('') === words.join('')),
    }))
    .map(({ words, same }) => {
      const near = mentioned(words, items);
      return same ?? take((item) => item === near && !item.hasPhoto);
    })
    .map((named) => ({
      item: named ?? take((item) => item === first || (!item.hasPhoto && items.indexOf(item) >= from)),
      guessed: !named,
    }));
}
