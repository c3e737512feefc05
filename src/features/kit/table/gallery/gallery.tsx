import { useComputed } from '@preact/signals';
import { type ReactElement, useId, useLayoutEffect, useRef, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { isFolder } from '#domain/folder-tree.ts';
import { classes } from '#ui/classes.ts';
import { useSize } from '#ui/use-size.ts';
import { describeFailure } from '../../host/failures.ts';
import { showToast, useHost, useText } from '../../host/host.ts';
import { outdated } from '../grid.css.ts';
import { keepFocus, useRowsInView } from '../grid.tsx';
import { useTable } from '../table.ts';
import * as css from './gallery.css.ts';
import { pressKey } from './keys.ts';
import { FolderTile, ItemTile, type Named, PlaceholderTile, type TileParts } from './tile.tsx';

const TILE_WIDTH = 220;
/** One to a line would make the largest fleet taller than a browser can scroll. */
const LEAST_PER_LINE = 2;
const TILES_WHILE_LOADING = 6;

/** The table's rows as tiles. Like the grid, it draws only the lines in view. */
export function Gallery<Item extends Named>({ parts }: { parts: TileParts<Item> }): ReactElement {
  const host = useHost();
  const t = useText();
  const table = useTable();
  const { section, rows, source, cursor, selection } = table;
  const ref = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLDivElement>(null);
  const cursorId = useId();

  const width = useSize(ref, 'clientWidth');
  const inner = (width ?? 0) - css.GAP;
  const perLine = Math.max(LEAST_PER_LINE, Math.floor(inner / (TILE_WIDTH + css.GAP)));
  const pictureHeight = Math.round((Math.max(0, inner / perLine - css.GAP) * 9) / 16);
  const captionHeight = useSize(gauge, 'clientHeight');
  const lineHeight = pictureHeight + (captionHeight ?? TILE_WIDTH) + css.GAP;
  const measured = width !== undefined && captionHeight !== undefined;

  // The grid keeps its place under the same key, so a change of view stays at the same item.
  const { kept } = storeOf(host.client);
  const placeKey = `place ${section.path}`;
  const query = JSON.stringify(source.value.query);
  const placeIn = (): number => {
    const place = kept.get(placeKey) as { query: string; top: number } | undefined;
    return place?.query === query ? place.top : 0;
  };
  const [topIndex, setTopIndex] = useState(placeIn);

  const count = rows.total.value ?? TILES_WHILE_LOADING;
  const lines = Math.ceil(count / perLine);
  const fitting = Math.ceil((useSize(ref, 'clientHeight') ?? 640) / lineHeight);
  const topLine = Math.floor(topIndex / perLine);
  const firstLine = Math.max(0, Math.min(topLine, lines - fitting) - 1);
  const lastLine = Math.min(lines - 1, topLine + fitting + 1);
  const [first, last] = [firstLine * perLine, Math.min(count, (lastLine + 1) * perLine) - 1];
  useRowsInView(first, last);

  const ready = measured && rows.total.value !== undefined;
  useLayoutEffect(() => {
    if (!ready) return;
    const top = placeIn();
    kept.set(placeKey, { query, top });
    setTopIndex(top);
    ref.current?.scrollTo({ top: Math.floor(top / perLine) * lineHeight });
  }, [ready, query, perLine, lineHeight]);
  useLayoutEffect(() => {
    cursor.value = { row: placeIn(), column: 1 };
  }, [query]);

  function reveal(index: number): void {
    const gallery = ref.current as HTMLDivElement;
    const top = Math.floor(index / perLine) * lineHeight;
    gallery.scrollTop = Math.min(top, Math.max(gallery.scrollTop, top + lineHeight + css.GAP - gallery.clientHeight));
  }

  const at = Math.max(0, Math.min(cursor.value.row, count - 1));
  const drawn: ReactElement[] = [];
  const keys = new Set<string>();
  for (let line = firstLine; measured && line <= lastLine; line++) {
    const tiles: ReactElement[] = [];
    const before = keys.size;
    for (let index = line * perLine; index < Math.min(count, (line + 1) * perLine); index++) {
      const row = rows.at(index);
      const key = row ? `${isFolder(row)}${row.id}` : '';
      const place = { index, cursorId: index === at ? cursorId : undefined };
      if (!row || keys.has(key)) tiles.push(<PlaceholderTile key={index} />);
      else if (isFolder(row)) tiles.push(<FolderTile key={key} folder={row} {...place} />);
      else
        tiles.push(<ItemTile key={key} item={row as Named} parts={parts as unknown as TileParts<Named>} {...place} />);
      if (row) keys.add(key);
    }
    drawn.push(
      <div
        key={line}
        role="row"
        className={css.line}
        style={{ top: `${line * lineHeight + css.GAP}px` }}
        aria-rowindex={line + 1}
        aria-hidden={keys.size === before || undefined}
      >
        {tiles}
      </div>,
    );
  }

  return (
    <div
      ref={ref}
      role="grid"
      className={css.gallery}
      style={{ '--tiles': perLine, '--tile': `${lineHeight - css.GAP}px` }}
      part="grid"
      tabIndex={0}
      aria-label={t(section.texts.title)}
      aria-rowcount={lines}
      aria-multiselectable="true"
      aria-busy={rows.outdated.value || keys.size === 0}
      aria-activedescendant={measured && at >= first && at <= last && rows.at(at) ? cursorId : undefined}
      data-selecting={useComputed(() => selection.count.value > 0).value}
      onScroll={({ currentTarget }) => {
        const top = Math.floor((Math.max(0, currentTarget.scrollTop) + 1) / lineHeight) * perLine;
        kept.set(placeKey, { query, top });
        setTopIndex(top);
      }}
      onFocus={keepFocus}
      onKeyDown={(event) => {
        const extent = { count, perLine, linesPerPage: Math.max(1, fitting - 1) };
        const to = pressKey(table, event, extent, (error) =>
          showToast(host, { tone: 'error', title: describeFailure(t, error).text }),
        );
        if (to !== undefined) reveal(to);
      }}
    >
      <div
        role="rowgroup"
        className={classes(css.body, rows.outdated.value && outdated)}
        style={{ height: `${lines * lineHeight + css.GAP}px` }}
      >
        {drawn}
      </div>
      <div ref={gauge} className={css.captionGauge} aria-hidden="true" />
    </div>
  );
}
