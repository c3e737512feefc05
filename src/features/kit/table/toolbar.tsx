import {
  ArrowDownUp,
  ChevronDown,
  Columns3,
  Ellipsis,
  FolderTree,
  LayoutGrid,
  List,
  ListFilter,
  MapPin,
  PanelLeft,
  X,
} from 'lucide';
import type { MouseEvent, ReactElement } from 'react';
import { Button, IconButton } from '#ui/button.tsx';
import { describeFailure } from '../host/failures.ts';
import { useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { useOffered } from './actions.tsx';
import { LazyActionMenu, LazySortMenu } from './lazy-menus.ts';
import * as css from './resource-table.css.ts';
import type { ViewName } from './section.ts';
import { TableSearch } from './side-panel.tsx';
import { useTable } from './table.ts';

const ColumnsPopover = onDemand(() => import('./columns-popover.tsx').then((module) => module.ColumnsPopover), []);
const FilterMenu = onDemand(() => import('../filters/filter-chips.tsx').then((module) => module.FilterMenu), []);

const VIEW_ICONS = { table: List, gallery: LayoutGrid, map: MapPin };

type Press = MouseEvent<HTMLButtonElement>;

function Count(): ReactElement {
  const t = useText();
  const { section, rows, matching, folder } = useTable();
  const known = rows.total.value !== undefined && !(rows.error.value && rows.outdated.value);
  return (
    <span className={css.count} role="status">
      {folder.value && <span className={css.folderName}>{`${folder.value.name} · `}</span>}
      {known && t(section.texts.count, { count: matching.value })}
      {known && rows.nested.value > 0 && t('table.nested', { number: rows.nested.value })}
    </span>
  );
}

function ViewSwitch(): ReactElement {
  const t = useText();
  const { section, arrangement } = useTable();
  return (
    <div role="group" className={css.views} aria-label={t('table.views.title')}>
      {(['table', ...Object.keys(section.views ?? {})] as ViewName[]).map((view) => (
        <IconButton
          key={view}
          icon={VIEW_ICONS[view]}
          label={t(`table.views.${view}`)}
          aria-pressed={view === arrangement.view.value}
          onClick={() => arrangement.showAs(view)}
        />
      ))}
    </div>
  );
}

/** A narrow table and a gallery have no column headers to sort by. */
function SortButton(): ReactElement {
  const t = useText();
  const { open } = useTable();
  const pick = ({ currentTarget }: Press): void => open(<LazySortMenu anchor={currentTarget} />);
  return <IconButton icon={ArrowDownUp} label={t('table.sort')} aria-haspopup="menu" onClick={pick} />;
}

interface Props {
  narrow: boolean;
  panelOpen: boolean;
  onTogglePanel(): void;
}

export function Toolbar({ narrow, panelOpen, onTogglePanel }: Props): ReactElement {
  const t = useText();
  const table = useTable();
  const { section, open } = table;
  const { tools = [] } = section;
  const view = table.arrangement.view.value;
  const offersTools = tools.some(({ permission }) => [permission].flat().every(table.can));

  return (
    <div className={css.toolbar} part="toolbar">
      {section.filing && (
        <IconButton
          icon={narrow ? FolderTree : PanelLeft}
          label={t('table.panel')}
          aria-expanded={panelOpen}
          onClick={onTogglePanel}
        />
      )}
      {(narrow || !panelOpen) && <TableSearch className={css.search} />}
      <Count />
      {section.views && <ViewSwitch />}
      {section.filterable.length > 0 && (
        <Button
          icon={ListFilter}
          aria-haspopup="menu"
          onClick={({ currentTarget }: Press) => open(<FilterMenu anchor={currentTarget} />)}
        >
          {t('table.filter')}
        </Button>
      )}
      {narrow || view !== 'table'
        ? view !== 'map' && <SortButton />
        : section.filing &&
          !section.pinned && (
            <IconButton
              icon={Columns3}
              label={t('table.columns')}
              aria-haspopup="dialog"
              onClick={({ currentTarget }: Press) => open(<ColumnsPopover anchor={currentTarget} />)}
            />
          )}
      {offersTools && (
        <IconButton
          icon={Ellipsis}
          label={t('table.more')}
          aria-haspopup="menu"
          onClick={({ currentTarget }: Press) =>
            open(<LazyActionMenu stage={table} actions={tools} target={table.everything()} anchor={currentTarget} />)
          }
        />
      )}
      <slot name="toolbar" />
      {section.Add && <section.Add />}
    </div>
  );
}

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
          onClick={({ currentTarget }: Press) =>
            table.open(<LazyActionMenu stage={table} actions={section.actions} target={target} anchor={currentTarget} />)
          }
        >
          {t('table.actions')}
        </Button>
      )}
    </section>
  );
}

/** Appears when the view, the columns or the sorting differ from what is saved. */
export function SaveBar(): ReactElement | null {
  const t = useText();
  const { arrangement, focus } = useTable();
  const { changed, autosave, busy, error, save, revert } = arrangement;
  if (!changed.value) return null;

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
