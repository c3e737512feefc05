import { ArrowDownUp, Columns3, Ellipsis, FolderTree, LayoutGrid, List, ListFilter, MapPin, PanelLeft } from 'lucide';
import type { MouseEvent, ReactElement } from 'react';
import { Button, IconButton } from '#ui/button.tsx';
import { useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { LazyActionMenu, LazySortMenu } from './lazy-controls.ts';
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
