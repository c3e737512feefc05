import { COLUMN_WIDTH } from '#contract/constants.ts';
import type { Column } from './section.ts';

/** How much of its width the first column gives up before the table scrolls sideways. */
const MOST_SQUEEZE = 56;

/** The default columns for so many pixels. Only a table that has `spare` ones adapts. */
export function fitted<Item>(columns: Column<Item>[], room: number): Column<Item>[] {
  if (!columns.some(({ spare }) => spare)) return columns;
  let left = room;
  for (const { hidden, spare, width = COLUMN_WIDTH.default } of columns) if (!hidden && !spare) left -= width;
  return columns.map((column, index) => {
    const { spare, width = COLUMN_WIDTH.default } = column;
    if (index === 0) return { ...column, width: width + Math.max(-MOST_SQUEEZE, Math.min(0, left)) };
    if (spare) left -= width;
    return spare && left < 0 ? { ...column, hidden: true } : column;
  });
}
