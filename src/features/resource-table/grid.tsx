import { ArrowDown, ArrowUp } from 'lucide';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { COLUMN_WIDTH } from '#contract/constants.ts';
import type { Resource } from '#contract/schemas/section.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { visuallyHidden } from '#ui/layout.css.ts';
import { useText } from '../host/host.ts';
import * as css from './grid.css.ts';
import { PlaceholderRow, Row } from './row.tsx';
import type { Column } from './section.ts';
import { useTable } from './table.ts';

const MENU_WIDTH = 48;
const OVERSCAN = 6;
const ROWS_WHILE_LOADING = 6;

function HeaderCell({ column }: { column: Column<Resource> }): ReactElement {
  const t = useText();
  const { sorting, sortBy } = useTable();
  const { id, desc } = sorting.value;
  const label = <span className={css.text}>{t(column.label)}</span>;
  const order = desc ? 'descending' : 'ascending';

  return (
    <div role="columnheader" className={css.headerCell} aria-sort={id === column.id ? order : undefined}>
      {column.sortable ? (
        <button type="button" className={css.sortButton} onClick={() => sortBy(column.id)}>
          {label}
          {id === column.id && <Icon of={desc ? ArrowDown : ArrowUp} size={13} />}
        </button>
      ) : (
        label
      )}
    </div>
  );
}

/** Draws only the rows in view, at their places in a body as tall as the whole list. */
export function Grid(): ReactElement {
  const t = useText();
  const { section, rows, source, can } = useTable();
  const ref = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [fitting, setFitting] = useState(20);

  const count = rows.total.value ?? ROWS_WHILE_LOADING;
  const first = Math.max(0, Math.min(top, count - fitting) - OVERSCAN);
  const last = Math.min(count - 1, top + fitting + OVERSCAN);
  useLayoutEffect(() => rows.show(first, last), [first, last]);
  useLayoutEffect(() => ref.current?.scrollTo({ top: 0 }), [source.value]);
  useLayoutEffect(() => {
    const grid = ref.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setFitting(Math.ceil(grid.clientHeight / css.ROW_HEIGHT)));
    observer.observe(grid);
    return () => observer.disconnect();
  }, []);

  const hasMenu = section.actions.some(({ permission }) => can(permission));
  const widths = section.columns.map(({ width = COLUMN_WIDTH.default }) => width);
  const menuWidth = hasMenu ? MENU_WIDTH : 0;
  const style = {
    '--columns': `${widths.map((width) => `minmax(min(${width}px, 43cqi), ${width}fr)`).join(' ')} ${menuWidth}px`,
    '--width': `calc(${widths.map((width) => `min(${width}px, 43cqi)`).join(' + ')} + ${menuWidth}px)`,
  };

  const drawn: ReactElement[] = [];
  const ids = new Set<number>();
  for (let index = first; index <= last; index++) {
    const item = rows.at(index);
    const fresh = item && !ids.has(item.id) && ids.add(item.id);
    drawn.push(
      fresh ? (
        <Row key={item.id} item={item} index={index} hasMenu={hasMenu} />
      ) : (
        <PlaceholderRow key={`@${index}`} index={index} />
      ),
    );
  }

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
      aria-busy={rows.outdated.value}
      onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / css.ROW_HEIGHT))}
    >
      <div role="row" className={css.header} part="header-row" aria-rowindex={1}>
        {section.columns.map((column) => (
          <HeaderCell key={column.id} column={column} />
        ))}
        {hasMenu && (
          <div role="columnheader" className={css.menuCell}>
            <span className={visuallyHidden}>{t('table.actions')}</span>
          </div>
        )}
      </div>
      <div
        role="rowgroup"
        className={classes(css.body, rows.outdated.value && css.outdated)}
        style={{ height: `${count * css.ROW_HEIGHT}px` }}
      >
        {drawn}
      </div>
    </div>
  );
}
