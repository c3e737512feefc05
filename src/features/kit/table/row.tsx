import { useComputed } from '@preact/signals';
import { CornerLeftUp, Ellipsis } from 'lucide';
import { type ComponentProps, type MouseEvent, memo, type ReactElement, useEffect, useState } from 'react';
import { ROOT_FOLDER } from '#contract/constants.ts';
import type { Folder, Resource } from '#contract/schemas/section.ts';
import { type Anchor, anchorAt } from '#ui/anchor.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { FolderIcon, useFolderDrop } from '../folders/folder-controls.tsx';
import { describeFailure } from '../host/failures.ts';
import { showToast, useHost, useText } from '../host/host.ts';
import * as css from './grid.css.ts';
import { LazyActionMenu, LazyFolderMenu } from './lazy-controls.ts';
import { type Column, mayTake } from './section.ts';
import { type Table, useTable } from './table.ts';

const REST_OF_ROW_AFTER = 100;

/** What all rows of a grid have in common. */
export interface Shape {
  columns: Column<Resource>[];
  height: number;
  narrow: boolean;
  cursorId: string;
  /** How many columns reach from the first to the right edge of the view. */
  columnsInView(): number;
}

export interface Place {
  index: number;
  shape: Shape;
  /** The cursor's column, if it is in this row. */
  cursor: number | undefined;
}

/** `under` is for a cell that spans columns. */
export function cellProps(
  { cursor }: Table,
  place: Place,
  column: number,
  under = place.cursor === column,
): ComponentProps<'div'> {
  return {
    role: 'gridcell',
    ...(under && { id: place.shape.cursorId, 'data-cursor': true }),
    onPointerDown() {
      cursor.value = { row: place.index, column };
    },
  };
}

type OpenMenu = ((anchor: Anchor) => void) | undefined;

export function contextMenu(openMenu: OpenMenu): ComponentProps<'div'>['onContextMenu'] {
  return (event) => {
    if (!openMenu || (event.target as Element).matches('[type=text]')) return;
    event.preventDefault();
    openMenu({ x: event.clientX, y: event.clientY });
  };
}

function rowProps({ index, shape }: Place, openMenu?: OpenMenu): ComponentProps<'div'> {
  return { className: css.row, style: { top: `${index * shape.height}px` }, onContextMenu: contextMenu(openMenu) };
}

export function dragProps({ section, can, dragged, target }: Table, item: Resource): ComponentProps<'div'> {
  return {
    draggable: section.filing !== undefined && can(section.filing.edit),
    onDragStart(event) {
      event.dataTransfer?.setData('text/plain', section.label(item));
      dragged.value = target(item);
    },
    onDragEnd() {
      dragged.value = undefined;
    },
  };
}

/** Undefined if the menu would be empty. */
export function useItemMenu(item: Resource): OpenMenu {
  const host = useHost();
  const table = useTable();
  const { actions } = table.section;
  if (!useComputed(() => actions.some((action) => mayTake(host, action, table.target(item)))).value) return undefined;
  return (anchor) =>
    table.open(<LazyActionMenu stage={table} actions={actions} target={table.target(item)} anchor={anchor} />);
}

export function useFolderMenu(folder: Folder): OpenMenu {
  const { section, can, open } = useTable();
  return can(section.filing?.edit) ? (anchor) => open(<LazyFolderMenu folder={folder} anchor={anchor} />) : undefined;
}

export function MenuButton({ row, openMenu }: { row: Resource; openMenu(anchor: Anchor): void }): ReactElement {
  const label = useText()('table.actions_for', { name: useTable().section.label(row) });
  return (
    <IconButton
      icon={Ellipsis}
      label={label}
      tabIndex={-1}
      aria-haspopup="menu"
      onClick={({ currentTarget }) => openMenu(anchorAt(currentTarget))}
    />
  );
}

export function Tick({ item, index, selected }: { item: Resource; index: number; selected: boolean }): ReactElement {
  const host = useHost();
  const t = useText();
  const { section, tick } = useTable();
  function click({ shiftKey }: MouseEvent): void {
    tick(index, !selected, shiftKey).catch((error) =>
      showToast(host, { tone: 'error', title: describeFailure(t, error).text }),
    );
  }
  return (
    <input
      type="checkbox"
      className={css.tick}
      tabIndex={-1}
      aria-label={t('table.select', { name: section.label(item) })}
      checked={selected}
      onClick={click}
    />
  );
}

export const ItemRow = memo(function ItemRow({ item, ...place }: Place & { item: Resource }): ReactElement {
  const table = useTable();
  const { section, selection } = table;
  const { columns, narrow, columnsInView } = place.shape;
  // A row appears with the cells that can be seen, and gets the rest once it has been painted.
  const [drawn, setDrawn] = useState(columnsInView);
  useEffect(() => {
    const timer = setTimeout(setDrawn, REST_OF_ROW_AFTER, Number.POSITIVE_INFINITY);
    return () => clearTimeout(timer);
  }, []);
  const selected = useComputed(() => selection.has(item.id)).value;
  const openMenu = useItemMenu(item);

  return (
    <div
      {...rowProps(place, openMenu)}
      {...dragProps(table, item)}
      role="row"
      part="row"
      aria-rowindex={place.index + 2}
      aria-selected={selected}
    >
      <div {...cellProps(table, place, 0)} className={css.tickCell}>
        {section.actions.length > 0 && <Tick item={item} index={place.index} selected={selected} />}
      </div>
      {columns.slice(0, drawn).map(({ id, Cell }, index) => (
        <div
          key={id}
          {...cellProps(table, place, index + 1)}
          className={narrow ? css.stackedCell : classes(css.cell, index === 0 && css.pinned)}
          part="cell"
        >
          {narrow ? (
            <>
              <div className={css.stackedLine}>
                <Cell item={item} />
              </div>
              <div className={css.summaryLine}>{section.Summary && <section.Summary item={item} />}</div>
            </>
          ) : (
            <Cell item={item} />
          )}
        </div>
      ))}
      <div {...cellProps(table, place, columns.length + 1)} className={css.menuCell}>
        {openMenu && <MenuButton row={item} openMenu={openMenu} />}
      </div>
    </div>
  );
});

export const FolderRow = memo(function FolderRow({ folder, ...place }: Place & { folder: Folder }): ReactElement {
  const table = useTable();
  const menuColumn = place.shape.columns.length + 1;
  const openMenu = useFolderMenu(folder);

  return (
    <div
      {...rowProps(place, openMenu)}
      {...useFolderDrop(folder.id)}
      role="row"
      part="row"
      aria-rowindex={place.index + 2}
    >
      <div
        {...cellProps(table, place, 1, place.cursor !== undefined && place.cursor < menuColumn)}
        className={css.spanningCell}
      >
        <button type="button" className={css.folderButton} tabIndex={-1} onClick={() => table.openFolder(folder.id)}>
          <FolderIcon colour={folder.colour} />
          <span className={css.text}>{folder.name}</span>
        </button>
      </div>
      <div {...cellProps(table, place, menuColumn)} className={css.menuCell}>
        {openMenu && <MenuButton row={folder} openMenu={openMenu} />}
      </div>
    </div>
  );
});

export function PlaceholderRow(place: Place): ReactElement {
  return (
    <div {...rowProps(place)} aria-hidden="true">
      <div />
      {place.shape.columns.slice(0, 6).map(({ id }) => (
        <div key={id} className={css.cell}>
          <span className={css.placeholder} />
        </div>
      ))}
    </div>
  );
}

export function BackRow(): ReactElement | null {
  const t = useText();
  const { folder, openFolder, focus } = useTable();
  const parent = folder.value?.parent_folder ?? ROOT_FOLDER;
  const drop = useFolderDrop(parent);
  if (!folder.value) return null;

  function back(): void {
    focus();
    openFolder(parent);
  }
  return (
    <div className={css.backRow} {...drop}>
      <Button variant="quiet" icon={CornerLeftUp} onClick={back}>
        {t('table.back_to_parent')}
      </Button>
    </div>
  );
}
