import { ChevronDown, X } from 'lucide';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#ui/button.tsx';
import { describeFailure } from '../host/failures.ts';
import { useText } from '../host/host.ts';
import { ActionMenu } from './menus.tsx';
import { useOffered } from './offered.tsx';
import * as css from './resource-table.css.ts';
import { useTable } from './table.ts';

/** Lies over the toolbar while rows are ticked, so that the rows do not move. */
export function SelectionBar({ narrow }: { narrow: boolean }): ReactElement {
  const t = useText();
  const table = useTable();
  const { section, selection, matching } = table;
  const target = table.target();
  const quick = useOffered({ stage: table, actions: section.actions.filter((action) => action.quick), target });

  const hasMenu = useOffered({ stage: table, actions: section.actions, target }).length > 0;

  function clear(): void {
    table.focus();
    selection.clear();
  }
  return (
    <section className={css.selectionBar} part="selection-bar" aria-label={t('table.selection')}>
      <IconButton icon={X} label={t('table.clear_selection')} onClick={clear} />
      <strong role="status">{t('table.selected', { count: target.count })}</strong>
      {target.count < matching.value && (
        <Button variant="link" onClick={selection.selectAll}>
          {t('table.select_all_matching', { count: matching.value })}
        </Button>
      )}
      <span className={css.spacer} />
      {!narrow &&
        quick.map(({ label, icon, select }) => (
          <Button key={label} className={css.quickAction} icon={icon} onClick={select}>
            {label}
          </Button>
        ))}
      {hasMenu && (
        <Button
          icon={ChevronDown}
          aria-haspopup="menu"
          onClick={({ currentTarget }) =>
            table.open(<ActionMenu stage={table} actions={section.actions} target={target} anchor={currentTarget} />)
          }
        >
          {t('table.actions')}
        </Button>
      )}
    </section>
  );
}

/** Appears when the view, the columns or the sorting differ from what is saved. */
export function SaveBar(): ReactElement {
  const t = useText();
  const { arrangement, focus } = useTable();
  const { autosave, busy, error, save, revert } = arrangement;

  // The bar goes away with the button that was pressed.
  const then = (action: () => unknown) => (): void => {
    focus();
    action();
  };
  const saving = autosave.value && !error.value;
  return (
    <section className={css.saveBar} part="save-bar" aria-label={t('table.preferences.title')}>
      <span className={css.spacer} role="status">
        {error.value
          ? `${t('common.errors.error_saving')} ${describeFailure(t, error.value).text}`
          : t(saving ? 'table.preferences.saving' : 'table.preferences.changed')}
      </span>
      <Button variant="quiet" onClick={then(() => save(!autosave.value))}>
        {t(autosave.value ? 'table.preferences.disable_autosave' : 'table.preferences.autosave')}
      </Button>
      <Button onClick={then(revert)}>{t('table.preferences.revert')}</Button>
      {!saving && (
        <Button variant="primary" busy={busy.value} onClick={then(() => save())}>
          {t('common.save')}
        </Button>
      )}
    </section>
  );
}
