/** Something in a channel's content that its publish must act on. */
export type Note =
  | { failed: { id: number; name: string } }
  | { awaited: number }
  | { skipped: string }
  | { source: string }
  /** A layout that is a playlist's item. */
  | { nested: number };

/** An item's part, with the notes of all that it leads to. A media item that has failed has no part. */
export interface Stored {
  part?: number;
  notes: Note[];
}

export interface Frozen {
  part_id: number;
  failed: { id: number; name: string }[];
  /** The media that are still converting. */
  awaited: number[];
  sources: string[];
}

export const ascending = (one: number, other: number): number => one - other;
export const partsOf = (items: Stored[]): number[] => items.flatMap(({ part }) => part ?? []);

export const nestedIn = (items: Stored[]): number[] =>
  items.flatMap(({ notes }) => notes.flatMap((note) => ('nested' in note ? note.nested : [])));

export const notesOf = (items: Stored[]): Note[] => {
  const found = new Set<Note>();
  for (const { notes } of items) for (const note of notes) found.add(note);
  return [...found];
};

export const skippedPagesOf = (notes: Note[]): string[] =>
  [...new Set(notes.flatMap((note) => ('skipped' in note ? note.skipped : [])))].sort();

export function frozenOf({ part, notes }: Stored): Frozen {
  return {
    part_id: part as number,
    failed: notes.flatMap((note) => ('failed' in note ? note.failed : [])).sort((one, other) => one.id - other.id),
    awaited: notes.flatMap((note) => ('awaited' in note ? note.awaited : [])).sort(ascending),
    sources: notes.flatMap((note) => ('source' in note ? note.source : [])),
  };
}
