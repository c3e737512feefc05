import { ArrowDown, ArrowUp } from 'lucide';
import type { ReactElement } from 'react';
import type { Anchor } from '#ui/anchor.ts';
import { IconButton } from '#ui/button.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { Popover } from '#ui/popover.tsx';
import { useText } from '../host/host.ts';
import * as css from './resource-table.css.ts';
import { useTable } from './table.ts';

/** Shows, hides and orders the columns. */
export function ColumnsPopover({ anchor }: { anchor: Anchor }): ReactElement {
  const t = useText();
  const { arrangement, close } = useTable();
  const columns = arrangement.columns.value;

  return (
    <Popover anchor={anchor} onClose={close} role="dialog" aria-label={t('table.columns')}>
      {columns.map((column, index) => {
        const name = column.title ?? t(column.label);
        // At either end it wraps round, so that the button in use is never disabled under the focus.
        const moveBy = (step: number): void =>
          arrangement.move(column.id, columns.at((index + step) % columns.length)?.id ?? column.id);
        return (
          <div key={column.id} className={css.columnChoice}>
            <span className={css.spacer}>
              <Checkbox
                checked={arrangement.visible.value.includes(column)}
                disabled={column.required}
                onChange={() => arrangement.toggle(column.id)}
              >
                {name}
              </Checkbox>
            </span>
            <IconButton icon={ArrowUp} label={t('table.move_up', { name })} onClick={() => moveBy(-1)} />
            <IconButton icon={ArrowDown} label={t('table.move_down', { name })} onClick={() => moveBy(1)} />
          </div>
        );
      })}
      <div className={css.columnsFoot}>
        <Checkbox checked={arrangement.autosave.value} onChange={() => arrangement.save(!arrangement.autosave.value)}>
          {t('table.preferences.autosave')}
        </Checkbox>
      </div>
    </Popover>
  );
}
