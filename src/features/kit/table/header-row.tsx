import { ArrowDown, ArrowUp } from 'lucide';
import { type DragEvent, type MouseEvent, memo, type ReactElement, useState } from 'react';
import type { Resource } from '#contract/schemas/section.ts';
import { classes } from '#ui/classes.ts';
import { dragSideways } from '#ui/drag.ts';
import { Icon } from '#ui/icon.tsx';
import { visuallyHidden } from '#ui/layout.css.ts';
import { useText } from '../host/host.ts';
import * as css from './grid.css.ts';
import { cellProps, type Place } from './row.tsx';
import type { Column } from './section.ts';
import { useTable } from './table.ts';

const COLUMN_DRAG = 'application/x-signage-column';

function HeaderCell({
  column,
  place,
  position,
}: {
  column: Column<Resource>;
  place: Place;
  position: number;
}): ReactElement {
  const t = useText();
  const table = useTable();
  const { sorting, widths, sortBy, resize, move } = table.arrangement;
  const [over, setOver] = useState(false);
  const { id, desc } = sorting.value;
  const label = <span className={css.text}>{column.title ?? t(column.label)}</span>;
  const order = desc ? 'descending' : 'ascending';

  function sort({ detail }: MouseEvent): void {
    // The second half of a double click on a folder lands here, once the folder has opened.
    if (detail < 2 || id === column.id) sortBy(column.id);
  }

  function dragOver(event: DragEvent<HTMLElement>): void {
    if (!event.dataTransfer?.types.includes(COLUMN_DRAG)) return;
    event.preventDefault();
    setOver(true);
  }

  function drop(event: DragEvent<HTMLElement>): void {
    const dragged = event.dataTransfer?.getData(COLUMN_DRAG);
    event.preventDefault();
    setOver(false);
    if (dragged && dragged in widths.value) move(dragged, column.id);
  }

  return (
    <div
      {...cellProps(table, place, position)}
      role="columnheader"
      className={classes(css.headerCell, position === 1 && css.pinned)}
      aria-sort={id === column.id ? order : undefined}
      data-drop={over}
      draggable={!place.shape.narrow}
      onDragStart={(event) => event.dataTransfer?.setData(COLUMN_DRAG, column.id)}
      onDragOver={dragOver}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {column.sortable ? (
        <button type="button" className={css.plainButton} tabIndex={-1} onClick={sort}>
          {label}
          {id === column.id && <Icon of={desc ? ArrowDown : ArrowUp} size={13} />}
        </button>
      ) : (
        label
      )}
      {!place.shape.narrow && (
        <span
          className={css.resizer}
          onPointerDown={(event) => {
            const width = widths.value[column.id] ?? 0;
            dragSideways(event, (distance) => resize(column.id, width + distance));
          }}
        />
      )}
    </div>
  );
}

function TickAll(): ReactElement {
  const { section, selection, matching } = useTable();
  const count = selection.count.value;
  if (section.actions.length === 0) return <span className={visuallyHidden}>{useText()('table.selection')}</span>;
  return (
    <input
      type="checkbox"
      className={css.tick}
      tabIndex={-1}
      aria-label={useText()('table.select_all')}
      checked={count > 0 && count === matching.value}
      indeterminate={count > 0 && count < matching.value}
      disabled={matching.value === 0}
      onChange={count > 0 ? selection.clear : selection.selectAll}
    />
  );
}

export const HeaderRow = memo(function HeaderRow(place: Place): ReactElement {
  const table = useTable();
  const { columns } = place.shape;
  return (
    <div role="row" className={css.header} part="header-row" aria-rowindex={1}>
      <div {...cellProps(table, place, 0)} role="columnheader" className={css.tickCell}>
        <TickAll />
      </div>
      {columns.map((column, index) => (
        <HeaderCell key={column.id} column={column} place={place} position={index + 1} />
      ))}
      <div {...cellProps(table, place, columns.length + 1)} role="columnheader" className={css.menuCell}>
        <span className={visuallyHidden}>{useText()('table.actions')}</span>
      </div>
    </div>
  );
});
