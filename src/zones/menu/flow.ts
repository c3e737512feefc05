/** The heights of a section's heading and of each of its rows. */
export interface Heights {
  heading: number;
  rows: number[];
}

export interface Space {
  /** The height of a column. */
  room: number;
  /** On one page. */
  columns: number;
  /** Between two sections in a column. */
  gap: number;
}

/** A section's heading, and its rows up to but not including `to`. A section that goes on has its heading again. */
interface Run {
  section: number;
  from: number;
  to: number;
}
export type Column = Run[];
export type Page = Column[];

/** Columns may differ by about this share of their room before a section is split to even them out. */
const UNEVENNESS = 0.3;

export function heightOf(column: Column, sections: Heights[], gap: number): number {
  return column.reduce((sum, { section, from, to }) => {
    const { heading, rows } = sections[section] as Heights;
    return rows.slice(from, to).reduce((height, row) => height + row, sum + gap + heading);
  }, -gap);
}

interface Row {
  section: number;
  index: number;
  height: number;
}

function runsOf(rows: Row[]): Column {
  const runs: Run[] = [];
  for (const { section, index } of rows) {
    const last = runs[runs.length - 1];
    if (last?.section === section) last.to++;
    else runs.push({ section, from: index, to: index + 1 });
  }
  return runs;
}

/**
 * Fills as few pages as it can, with columns as even as they can be. A row is never split, and a heading never ends a column.
 * A row that is too high for any column has one to itself.
 */
export function flow(sections: Heights[], { room, columns, gap }: Space): Page[] {
  const rows = sections.flatMap((one, section) => one.rows.map((height, index): Row => ({ section, index, height })));

  // For each row, the heights of the columns that can begin with it: of one row, of two, and so on.
  const heights = rows.map((_, first) => {
    const fitting: number[] = [];
    let height = -gap;
    for (const row of rows.slice(first)) {
      const isHeaded = row.index === 0 || fitting.length === 0;
      height += row.height + (isHeaded ? gap + (sections[row.section] as Heights).heading : 0);
      if (height > room && fitting.length > 0) break;
      fitting.push(height);
    }
    return fitting;
  });

  let fewest = 0;
  for (let first = 0; first < rows.length; first += (heights[first] as number[]).length) fewest++;
  const count = Math.min(rows.length, Math.ceil(fewest / columns) * columns);

  function costOfBreak(before: number): number {
    const { index = 0, section = 0 } = rows[before] ?? {};
    if (index === 0) return 0;
    const leavesOneAlone = index === 1 || index === (sections[section] as Heights).rows.length - 1;
    return Math.round((UNEVENNESS * room) ** 2) * (leavesOneAlone ? 2 : 1);
  }

  // The least sum of squared heights is the most even. `ends[n][first]` is the best break with n + 1 columns left.
  let costs = [...rows.map(() => Infinity), 0];
  const ends: number[][] = [];
  while (ends.length < count) {
    const best = heights.map((fitting, first) =>
      fitting.reduce(
        (least, height, more) => {
          const end = first + more + 1;
          const cost = height ** 2 + costOfBreak(end) + (costs[end] as number);
          return cost <= least.cost ? { cost, end } : least;
        },
        { cost: Infinity, end: 0 },
      ),
    );
    costs = [...best.map(({ cost }) => cost), Infinity];
    ends.push(best.map(({ end }) => end));
  }

  const pages: Page[] = [];
  let first = 0;
  ends.reverse().forEach((breaks, place) => {
    const end = breaks[first] as number;
    if (place % columns === 0) pages.push([]);
    pages[pages.length - 1]?.push(runsOf(rows.slice(first, end)));
    first = end;
  });
  return pages;
}

/** By the clock alone, so that screens side by side turn together. */
export function pageAt(now: number, every: number, pages: number): number {
  return Math.floor(now / every) % Math.max(pages, 1);
}
