import { Ellipsis } from 'lucide';
import { type MouseEvent, memo, type ReactElement } from 'react';
import type { Resource } from '#contract/schemas/section.ts';
import { IconButton } from '#ui/button.tsx';
import { useText } from '../host/host.ts';
import * as css from './grid.css.ts';
import { useTable } from './table.ts';

function placed(index: number): { top: string } {
  return { top: `${index * css.ROW_HEIGHT}px` };
}

function MenuButton({ item }: { item: Resource }): ReactElement {
  const { section, overlay } = useTable();
  const label = useText()('table.actions_for', { name: section.label(item) });

  function toggle({ currentTarget: anchor }: MouseEvent<HTMLButtonElement>): void {
    overlay.value = overlay.value ? undefined : { name: 'menu', item, anchor };
  }
  return <IconButton icon={Ellipsis} label={label} aria-haspopup="menu" onClick={toggle} />;
}

interface Props {
  item: Resource;
  index: number;
  hasMenu: boolean;
}

export const Row = memo(function Row({ item, index, hasMenu }: Props): ReactElement {
  const { section, overlay } = useTable();

  function openMenu(event: MouseEvent): void {
    if (!hasMenu || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    overlay.value = { name: 'menu', item, anchor: { x: event.clientX, y: event.clientY } };
  }

  return (
    <div
      role="row"
      className={css.row}
      style={placed(index)}
      part="row"
      aria-rowindex={index + 2}
      onContextMenu={openMenu}
    >
      {section.columns.map(({ id, Cell }) => (
        <div key={id} role="gridcell" className={css.cell} part="cell">
          <Cell item={item} />
        </div>
      ))}
      {hasMenu && (
        <div role="gridcell" className={css.menuCell}>
          <MenuButton item={item} />
        </div>
      )}
    </div>
  );
});

export function PlaceholderRow({ index }: { index: number }): ReactElement {
  return (
    <div className={css.row} style={placed(index)} aria-hidden="true">
      {useTable().section.columns.map(({ id }) => (
        <div key={id} className={css.cell}>
          <span className={css.placeholder} />
        </div>
      ))}
    </div>
  );
}
