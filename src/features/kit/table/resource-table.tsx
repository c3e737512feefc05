import { useComputed, useSignal } from '@preact/signals';
import { FolderOpen, SearchX } from 'lucide';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { MOBILE_BREAKPOINT, TRASH_DAYS } from '#contract/constants.ts';
import type { Resource, Scope, Targeting } from '#contract/schemas/section.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { useSize } from '#ui/use-size.ts';
import { ErrorCard } from '../host/error-card.tsx';
import { useHost, useServerAddress, useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { useModel } from '../host/use-model.ts';
import { EDGE_WIDTH } from './grid.css.ts';
import { Grid } from './grid.tsx';
import { LazySaveBar, LazySelectionBar, prefetchControls } from './lazy-controls.ts';
import * as css from './resource-table.css.ts';
import { BackRow } from './row.tsx';
import type { Section } from './section.ts';
import { ListsAndFolders, SidePanel } from './side-panel.tsx';
import { createTable, TableContext, useTable } from './table.ts';
import { Toolbar } from './toolbar.tsx';

const FilterChips = onDemand(() => import('../filters/filter-chips.tsx').then((module) => module.FilterChips), []);

const SCROLL_BAR = 15;

/** The host keeps the scope: the console in its URL, a widget in its attributes. */
export interface Scoping {
  scope: Scope;
  onScopeChange(scope: Scope): void;
}

function Empty(): ReactElement {
  const server = useServerAddress();
  const t = useText();
  const { section, scope, folder, narrowTo, focus } = useTable();

  function showAll(): void {
    focus();
    narrowTo({ filter: '', search: '' });
  }
  if (scope.value.filter || scope.value.search) {
    return (
      <EmptyState
        icon={SearchX}
        title={t('common.no_results_found')}
        action={<Button onClick={showAll}>{t('table.show_all')}</Button>}
      >
        {t('table.no_results_advice')}
      </EmptyState>
    );
  }
  return folder.value ? (
    <EmptyState icon={FolderOpen} title={t('table.empty_folder')}>
      {t('table.empty_folder_advice')}
    </EmptyState>
  ) : (
    <slot name="empty">
      <EmptyState icon={section.icon} title={t(section.texts.emptyTitle)}>
        {t(section.texts.emptyText, { server, count: TRASH_DAYS })}
      </EmptyState>
    </slot>
  );
}

function Content({ narrow }: { narrow: boolean }): ReactElement {
  const t = useText();
  const { section, rows, arrangement } = useTable();
  const { error, slow, outdated, total, retry } = rows;
  const View = section.views?.[arrangement.view.value];
  const ref = useRef<HTMLDivElement>(null);
  const width = useSize(ref, 'clientWidth');
  useLayoutEffect(() => {
    if (width) arrangement.room.value = width - 2 * EDGE_WIDTH - SCROLL_BAR;
  }, [arrangement, width]);
  const empty = useComputed(() => total.value === 0).value;
  return (
    <div ref={ref} className={css.content}>
      {(error.value || slow.value) && (
        <div className={css.notice}>
          {error.value ? (
            <ErrorCard error={error.value} onRetry={retry} />
          ) : (
            <Alert tone="info">{t('common.slow')}</Alert>
          )}
        </div>
      )}
      <BackRow />
      {!(error.value && outdated.value) && (empty ? <Empty /> : View ? <View /> : <Grid narrow={narrow} />)}
    </div>
  );
}

function Top(props: Parameters<typeof Toolbar>[0]): ReactElement {
  const { selection } = useTable();
  const selecting = useComputed(() => selection.count.value > 0).value;
  return (
    <div className={css.top}>
      <div className={selecting ? css.covered : css.uncovered}>
        <Toolbar {...props} />
      </div>
      {selecting && <LazySelectionBar narrow={props.narrow} />}
    </div>
  );
}

function Foot(): ReactElement | null {
  return useTable().arrangement.changed.value ? <LazySaveBar /> : null;
}

function Overlay(): ReactElement {
  const t = useText();
  const { overlay, close, focus } = useTable();

  function dismiss(): void {
    focus();
    close();
  }
  return (
    <div className={css.overlay}>
      {overlay.value}
      {overlay.value && (
        <div className={css.dismiss}>
          <Button onClick={dismiss}>{t('common.close')}</Button>
        </div>
      )}
    </div>
  );
}

/** The one table. What it shows and offers comes from the section's description. */
export function ResourceTable<Item extends Resource>({
  section,
  ...scoping
}: Scoping & { section: Section<Item> }): ReactElement {
  const host = useHost();
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(scoping);
  const scope = useSignal(scoping.scope);
  latest.current = scoping;
  scope.value = scoping.scope;

  const table = useModel(
    () =>
      createTable(storeOf(host.client), section, {
        scope,
        setScope: (next) => latest.current.onScopeChange(next),
        focus: () =>
          (ref.current?.querySelector<HTMLElement>('[role=grid]') ?? ref.current)?.focus({ preventScroll: true }),
      }),
    [host.client, section],
  );

  useEffect(() => {
    let before: Targeting | undefined;
    const stop = table.selection.request.subscribe((request) => {
      if (before) host.report('selection-change', { count: table.selection.count.peek(), ...request });
      before = request;
    });
    return () => {
      stop();
      // An editor has taken the table's place, and the ticks are gone with it.
      if (table.selection.count.peek() > 0 && host.client.session.state.peek().name === 'signed-in')
        host.report('selection-change', { count: 0, resources: [] });
    };
  }, [table]);

  useLayoutEffect(() => prefetchControls(ref.current as Element), []);

  const narrow = (useSize(ref, 'clientWidth') ?? MOBILE_BREAKPOINT) < MOBILE_BREAKPOINT;
  const [panelChoice, setPanelChoice] = useState<boolean>();
  const panelOpen = Boolean(section.filing) && (panelChoice ?? !narrow);

  return (
    <TableContext.Provider value={table}>
      <div ref={ref} className={css.table} part="table" tabIndex={-1}>
        {panelOpen && !narrow && <SidePanel />}
        <div className={css.main}>
          <Top narrow={narrow} panelOpen={panelOpen} onTogglePanel={() => setPanelChoice(!panelOpen)} />
          {panelOpen && narrow && (
            <div className={css.drawer}>
              <ListsAndFolders />
            </div>
          )}
          {scoping.scope.filter && (
            <div className={css.filters}>
              <FilterChips />
            </div>
          )}
          <Content narrow={narrow} />
          <Foot />
        </div>
      </div>
      <Overlay />
    </TableContext.Provider>
  );
}
