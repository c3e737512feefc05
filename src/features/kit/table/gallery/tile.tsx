import { useComputed } from '@preact/signals';
import { type ComponentProps, type ComponentType, type MouseEvent, memo, type ReactElement } from 'react';
import type { Folder, Resource } from '#contract/schemas/section.ts';
import type { Anchor } from '#ui/anchor.ts';
import { FolderIcon, useFolderDrop } from '../../folders/folder-controls.tsx';
import { type Destination, useText } from '../../host/host.ts';
import * as gridCss from '../grid.css.ts';
import { NameCell } from '../name-cell.tsx';
import { contextMenu, dragProps, MenuButton, Tick, useFolderMenu, useItemMenu } from '../row.tsx';
import { type Table, useTable } from '../table.ts';
import * as css from './gallery.css.ts';

export type Named = Resource & { name: string };

/** What a section shows on its tiles. */
export interface TileParts<Item> {
  /** Fills a box of 16:9. */
  Picture: ComponentType<{ item: Item }>;
  /** The line below the name. */
  Details: ComponentType<{ item: Item }>;
  page(id: number): Destination;
}

interface Place {
  index: number;
  /** Set while the cursor is on this tile. */
  cursorId: string | undefined;
}

function tileProps(
  { cursor }: Table,
  { index, cursorId }: Place,
  openMenu?: (anchor: Anchor) => void,
): ComponentProps<'div'> {
  return {
    className: css.tile,
    ...(cursorId && { id: cursorId, 'data-cursor': true }),
    onContextMenu: contextMenu(openMenu),
    onPointerDown() {
      cursor.value = { row: index, column: 1 };
    },
  };
}

export const ItemTile = memo(function ItemTile({
  item,
  parts: { Picture, Details, page },
  ...place
}: Place & { item: Named; parts: TileParts<Named> }): ReactElement {
  const table = useTable();
  const { section, selection } = table;
  const selected = useComputed(() => selection.has(item.id)).value;
  const openMenu = useItemMenu(item);

  /** The picture is a larger target for the name, or for the checkbox while tiles are being ticked. */
  function pressPicture({ currentTarget, shiftKey, ctrlKey, metaKey }: MouseEvent<HTMLElement>): void {
    const ticking = shiftKey || ctrlKey || metaKey || selection.count.value > 0;
    currentTarget.parentElement
      ?.querySelector(ticking ? '[type=checkbox]' : 'a')
      ?.dispatchEvent(new globalThis.MouseEvent('click', { shiftKey, cancelable: true }));
  }

  return (
    <div
      {...tileProps(table, place, openMenu)}
      {...dragProps(table, item)}
      role="gridcell"
      part="tile"
      aria-selected={selected}
    >
      <div className={css.picture} onClick={pressPicture}>
        <Picture item={item} />
      </div>
      <div className={css.caption}>
        <div className={css.name}>
          <NameCell item={item} page={page(item.id)} />
        </div>
        <div className={css.details}>
          <Details item={item} />
        </div>
        {openMenu && <MenuButton row={item} openMenu={openMenu} />}
      </div>
      {section.actions.length > 0 && (
        // biome-ignore lint/a11y/noLabelWithoutControl: Tick is the checkbox
        <label className={css.tick}>
          <Tick item={item} index={place.index} selected={selected} />
        </label>
      )}
    </div>
  );
});

export const FolderTile = memo(function FolderTile({ folder, ...place }: Place & { folder: Folder }): ReactElement {
  const t = useText();
  const table = useTable();
  const openMenu = useFolderMenu(folder);
  const open = (): void => table.openFolder(folder.id);
  return (
    <div {...tileProps(table, place, openMenu)} {...useFolderDrop(folder.id)} role="gridcell" part="tile">
      <div className={css.folderPicture} onClick={({ detail }) => detail < 2 && open()}>
        <FolderIcon colour={folder.colour} />
      </div>
      <div className={css.caption}>
        <div className={css.name}>
          <button type="button" className={gridCss.folderButton} tabIndex={-1} data-opens onClick={open}>
            <span className={gridCss.text}>{folder.name}</span>
          </button>
        </div>
        <div className={css.details}>{t('views.folder')}</div>
        {openMenu && <MenuButton row={folder} openMenu={openMenu} />}
      </div>
    </div>
  );
});

export function PlaceholderTile(): ReactElement {
  return (
    <div className={css.tile} aria-hidden="true">
      <div className={css.picture} />
      <div className={css.caption}>
        <span className={gridCss.placeholder} />
      </div>
    </div>
  );
}
