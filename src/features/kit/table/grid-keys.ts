import type { KeyboardEvent } from 'react';
import type { Cursor, Table } from './table.ts';

const RESIZE_STEP = 25;

interface Extent {
  rows: number;
  columns: number;
  rowsPerPage: number;
}

/** Where a key takes the cursor, if it is a key that moves it. */
function movedCursor(
  { row, column }: Cursor,
  key: string,
  toEdge: boolean,
  { rows, columns, rowsPerPage }: Extent,
): Cursor | undefined {
  const moves: Record<string, Partial<Cursor>> = {
    ArrowUp: { row: row - 1 },
    ArrowDown: { row: row + 1 },
    ArrowLeft: { column: column - 1 },
    ArrowRight: { column: column + 1 },
    PageUp: { row: Math.max(0, row - rowsPerPage) },
    PageDown: { row: row + rowsPerPage },
    Home: toEdge ? { row: 0 } : { column: 0 },
    End: toEdge ? { row: rows } : { column: columns },
  };
  const wanted = moves[key] && { row, column, ...moves[key] };
  return (
    wanted && {
      row: Math.max(-1, Math.min(rows - 1, wanted.row)),
      column: Math.max(0, Math.min(columns - 1, wanted.column)),
    }
  );
}

/** On a column's header, Shift with an arrow resizes it and Alt with an arrow moves it. */
function arrange({ arrangement, cursor }: Table, event: KeyboardEvent): boolean {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const { row, column } = cursor.value;
  const own = arrangement.visible.value[column - 1];
  if (row !== -1 || !step || !own || !(event.shiftKey || event.altKey)) return false;

  const neighbour = arrangement.visible.value[column - 1 + step];
  if (event.shiftKey) arrangement.resize(own.id, (arrangement.widths.value[own.id] ?? 0) + step * RESIZE_STEP);
  else if (neighbour) {
    arrangement.move(own.id, neighbour.id);
    cursor.value = { row, column: column + step };
  }
  return true;
}

/** Presses the control that a key stands for, in the cursor's cell, row or tile. */
export function activate(table: Table, event: KeyboardEvent<HTMLElement>): boolean {
  const { key, shiftKey } = event;
  const cell = event.currentTarget.querySelector('[data-cursor]');
  const inRow = (selector: string): HTMLElement | null | undefined =>
    cell?.closest('[part=tile], [role=row]')?.querySelector<HTMLElement>(selector);

  if (key === 'a' && (event.ctrlKey || event.metaKey)) table.selection.selectAll();
  else if (key === 'Escape' && table.selection.count.value > 0) table.selection.clear();
  else if (key === 'Enter') cell?.querySelector<HTMLElement>('a, button:not([data-secondary]), input')?.click();
  else if (key === ' ')
    inRow('[type=checkbox]')?.dispatchEvent(new MouseEvent('click', { shiftKey, cancelable: true }));
  else if (key === 'F2') inRow('[data-rename]')?.click();
  else if (key === 'ContextMenu' || (key === 'F10' && shiftKey)) inRow('[aria-haspopup=menu]')?.click();
  else return false;
  return true;
}

/** Ticks as the cursor moves on, and unticks as it moves back. */
function sweep({ rows, selection, tick }: Table, from: number, to: number): void {
  const back = from !== to && [from, to].every((row) => selection.has(rows.at(row)?.id ?? 0));
  for (const row of back ? [from] : [from, to]) if (rows.at(row)) void tick(row, !back);
}

/** The grid is one tab stop, with a cursor inside it. True if the cursor moved. */
export function pressKey(table: Table, event: KeyboardEvent<HTMLElement>, extent: Extent): boolean {
  if (event.target !== event.currentTarget) return false;
  if (arrange(table, event) || activate(table, event)) {
    event.preventDefault();
    return false;
  }

  const from = table.cursor.value;
  const to = event.altKey ? undefined : movedCursor(from, event.key, event.ctrlKey || event.metaKey, extent);
  if (!to) return false;
  event.preventDefault();
  table.cursor.value = to;
  if (event.shiftKey && /Up|Down/.test(event.key)) sweep(table, from.row, to.row);
  return true;
}
