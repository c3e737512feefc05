import { type FocusEvent, type ReactElement, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { isFolder } from '#domain/folder-tree.ts';
import { classes } from '#ui/classes.ts';
import { useSize } from '#ui/use-size.ts';
import { useHost, useText } from '../host/host.ts';
import * as css from './grid.css.ts';
import { pressKey } from './grid-keys.ts';
import { HeaderRow } from './header-row.tsx';
import { FolderRow, ItemRow, PlaceholderRow, type Shape } from './row.tsx';
import { PAGE_SIZE } from './rows.ts';
import { useTable } from './table.ts';

const OVERSCAN = 2;
const SCROLL_REST = 60;
const ROWS_WHILE_LOADING = 6;

/** Has the model hold these rows. */
export function useRowsInView(first: number, last: number): void {
  const { rows } = useTable();
  const lastFirst = useRef(0);
  useLayoutEffect(() => {
    const leapt = first > 0 && Math.abs(first - lastFirst.current) > PAGE_SIZE;
    lastFirst.current = first;
    if (!leapt) return rows.show(first, last);
    // While the scroll bar is being dragged, pages fly past faster than anyone could read them.
    const timer = setTimeout(rows.show, SCROLL_REST, first, last);
    return () => clearTimeout(timer);
  }, [first, last]);
}

/** A row's own controls never keep the focus, because scrolling would take it away with the row. */
export function keepFocus({ target, currentTarget }: FocusEvent<HTMLDivElement>): void {
  if (target !== currentTarget && !(target as Element).matches('[type=text]'))
    currentTarget.focus({ preventScroll: true });
}

/** Draws only the rows in view, at their places in a body as tall as the whole list. */
export function Grid({ narrow }: { narrow: boolean }): ReactElement {
  const t = useText();
  const table = useTable();
  const { section, rows, source, arrangement, cursor } = table;
  const ref = useRef<HTMLDivElement>(null);
  const cursorId = useId();
  const { kept } = storeOf(useHost().client);
  const placeKey = `place ${section.path}`;
  const [returnTo] = useState(() => {
    const place = kept.get(placeKey) as { query: string; top: number } | undefined;
    return { top: place?.query === JSON.stringify(source.peek().query) ? place.top : 0 };
  });
  const [top, setTop] = useState(0);
  const movedByKey = useRef(false);
  const scrolledBy = useRef(0);
  const width = useRef(0);
  width.current = useSize(ref, 'clientWidth') ?? innerWidth;
  const gauge = useRef<HTMLDivElement>(null);
  const form = narrow ? 'narrow' : 'wide';
  const rowHeight = useSize(gauge, 'clientHeight');

  const visible = arrangement.visible.value;
  const shape = useMemo(
    (): Shape => ({
      narrow,
      cursorId,
      columnsInView() {
        let edge = css.EDGE_WIDTH - scrolledBy.current - width.current;
        return (
          1 +
          visible.filter(({ id }) => {
            edge += arrangement.widths.peek()[id] ?? 0;
            return edge < 0;
          }).length
        );
      },
      columns: narrow ? section.columns.slice(0, 1) : visible,
      height: rowHeight ?? css.ROW_HEIGHT[form],
    }),
    [narrow, visible, rowHeight],
  );
  const count = rows.total.value ?? ROWS_WHILE_LOADING;
  const fitting = Math.ceil((useSize(ref, 'clientHeight') ?? 640) / shape.height);
  const first = Math.max(0, Math.min(top, count - fitting) - OVERSCAN);
  const last = Math.min(count - 1, top + fitting + OVERSCAN);
  useRowsInView(first, last);

  useLayoutEffect(() => {
    if (top > 0) ref.current?.scrollTo({ top: 0 });
    if (cursor.peek().row > 0) cursor.value = { ...cursor.peek(), row: 0 };
  }, [source.value]);

  // When rows change their height, the same one stays at the top.
  useLayoutEffect(() => {
    if (top > 0) ref.current?.scrollTo({ top: top * shape.height });
  }, [shape.height]);

  // Back from an item's page, the list is where it was left, as soon as it is tall enough for that.
  useLayoutEffect(() => {
    if (rows.total.value === undefined || !rowHeight) return;
    if (returnTo.top > 0) ref.current?.scrollTo({ top: returnTo.top * shape.height });
    returnTo.top = 0;
    kept.set(placeKey, { query: JSON.stringify(source.peek().query), top });
  }, [rows.total.value, top, rowHeight]);

  const at = {
    row: Math.min(cursor.value.row, count - 1),
    column: Math.min(cursor.value.column, shape.columns.length + 1),
  };
  const cursorDrawn = at.row === -1 || (at.row >= first && at.row <= last && rows.at(at.row) !== undefined);
  useLayoutEffect(() => {
    const grid = ref.current;
    if (!grid || !movedByKey.current) return;
    movedByKey.current = false;
    const cell = grid.querySelector('[data-cursor]');
    const headerHeight = grid.scrollHeight - count * shape.height;
    if (cell) cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    else grid.scrollTop = at.row * shape.height - (at.row > last ? grid.clientHeight - headerHeight - shape.height : 0);
  }, [cursor.value]);

  const drawn: ReactElement[] = [];
  const keys = new Set<string>();
  for (let index = first; index <= last; index++) {
    const row = rows.at(index);
    const key = row ? `${isFolder(row)}${row.id}` : '';
    const place = { index, shape, cursor: index === at.row ? at.column : undefined };
    if (!row || keys.has(key)) drawn.push(<PlaceholderRow key={index - first} {...place} />);
    else
      drawn.push(
        isFolder(row) ? <FolderRow key={key} folder={row} {...place} /> : <ItemRow key={key} item={row} {...place} />,
      );
    keys.add(key);
  }

  const widths = narrow ? [] : visible.map(({ id }) => arrangement.widths.value[id] ?? 0);
  const style = {
    '--row': `${shape.height}px`,
    '--columns': `${css.EDGE_WIDTH}px ${widths.map((width) => `${width}px`).join(' ')} minmax(0, 1fr) ${css.EDGE_WIDTH}px`,
    '--width': `${widths.reduce((sum, width) => sum + width, 2 * css.EDGE_WIDTH)}px`,
  };
  return (
    <div
      ref={ref}
      role="grid"
      className={css.grid}
      style={style}
      part="grid"
      tabIndex={0}
      aria-label={t(section.texts.title)}
      aria-rowcount={count + 1}
      aria-multiselectable="true"
      aria-busy={rows.outdated.value}
      aria-activedescendant={cursorDrawn ? cursorId : undefined}
      onScroll={({ currentTarget: { scrollLeft, scrollTop } }) => {
        scrolledBy.current = scrollLeft;
        setTop(Math.floor(scrollTop / shape.height));
      }}
      onFocus={keepFocus}
      onKeyDown={(event) => {
        movedByKey.current = pressKey(table, event, {
          rows: count,
          columns: shape.columns.length + 2,
          rowsPerPage: Math.max(1, fitting - 2),
        });
      }}
    >
      <HeaderRow index={-1} shape={shape} cursor={at.row === -1 ? at.column : undefined} />
      <div
        role="rowgroup"
        className={classes(css.body, rows.outdated.value && css.outdated)}
        style={{ height: `${Math.max(0, count * shape.height - 1)}px` }}
      >
        {drawn}
      </div>
      <div ref={gauge} className={css.rowGauge[form]} aria-hidden="true" />
    </div>
  );
}
