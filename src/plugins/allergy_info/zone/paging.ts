/** In pixels, as drawn. */
export interface Measures {
  room: number;
  rows: number[];
}

/**
 * Where each page starts. A row is never split, and a category's heading comes before its first row on each page. A row that
 * is too tall for any page gets one to itself.
 */
export function pageStarts({ room, rows }: Measures, categories: string[], heading: number): number[] {
  const starts = [0];
  let used = 0;
  for (const [place, category] of categories.entries()) {
    const height = rows[place] ?? 0;
    const headed = height + (category ? heading : 0);
    const needed = category === categories[place - 1] ? height : headed;
    if (place > 0 && used + needed > room) {
      starts.push(place);
      used = headed;
    } else used += needed;
  }
  return starts;
}

/** As many pages, but filled evenly, so that the last is not left with one dish. */
export function evenPageStarts({ room, rows }: Measures, categories: string[], heading: number): number[] {
  const within = (height: number): number[] => pageStarts({ room: height, rows }, categories, heading);
  const pages = within(room).length;
  let [tooLow, enough] = [0, room];
  while (enough - tooLow > 1) {
    const middle = (tooLow + enough) / 2;
    if (within(middle).length === pages) enough = middle;
    else tooLow = middle;
  }
  return within(enough);
}
