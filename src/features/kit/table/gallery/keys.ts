import type { KeyboardEvent } from 'react';
import { activate } from '../grid-keys.ts';
import type { Table } from '../table.ts';

interface Extent {
  count: number;
  perLine: number;
  linesPerPage: number;
}

function movedIndex(from: number, key: string, toEdge: boolean, extent: Extent): number | undefined {
  const { count, perLine, linesPerPage } = extent;
  const column = from % perLine;
  const onLastLine = from - column + perLine >= count;
  const moves: Record<string, number> = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: Math.max(column, from - perLine),
    ArrowDown: onLastLine ? from : from + perLine,
    PageUp: Math.max(column, from - perLine * linesPerPage),
    PageDown: from + perLine * linesPerPage,
    Home: toEdge ? 0 : from - column,
    End: toEdge ? count : from - column + perLine - 1,
  };
  const to = moves[key];
  return to === undefined ? to : Math.max(0, Math.min(count - 1, to));
}

/** Ticks the tiles that the cursor passes, and unticks those that it goes back over. */
function sweep({ rows, selection, tick }: Table, from: number, to: number): Promise<unknown> {
  const back = from !== to && [from, to].every((index) => selection.has(rows.at(index)?.id ?? 0));
  return Promise.all([tick(from, !back), tick(back ? to - Math.sign(to - from) : to, !back, true)]);
}

/** The gallery is one tab stop, with a cursor inside it. Gives where the cursor has moved to, if it has. */
export function pressKey(
  table: Table,
  event: KeyboardEvent<HTMLElement>,
  extent: Extent,
  onFailure: (error: unknown) => void,
): number | undefined {
  if (event.target !== event.currentTarget) return undefined;
  if (activate(table, event)) return void event.preventDefault();

  const from = Math.max(0, Math.min(extent.count - 1, table.cursor.value.row));
  const to = event.altKey ? undefined : movedIndex(from, event.key, event.ctrlKey || event.metaKey, extent);
  if (to === undefined) return undefined;
  event.preventDefault();
  table.cursor.value = { row: to, column: 1 };
  if (event.shiftKey && /Arrow|Page/.test(event.key)) sweep(table, from, to).catch(onFailure);
  return to;
}
