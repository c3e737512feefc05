import { useSignal } from '@preact/signals';
import { SearchX, X } from 'lucide';
import { type ReactElement, useEffect, useMemo } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Resource, Scope } from '#contract/schemas/section.ts';
import { Alert } from '#ui/alert.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { Menu } from '#ui/menu.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { ErrorCard } from '../host/error-card.tsx';
import { useHost, useText } from '../host/host.ts';
import { Grid } from './grid.tsx';
import * as css from './resource-table.css.ts';
import type { Section } from './section.ts';
import { createTable, TableContext, useTable } from './table.ts';

const TYPING_PAUSE = 200;

/** The host keeps the scope: the console in its URL, a widget in its attributes. */
export interface Scoping {
  scope: Scope;
  onScopeChange(scope: Scope): void;
}

function Toolbar({ scope, onScopeChange }: Scoping): ReactElement {
  const t = useText();
  const { section, rows } = useTable();
  const total = rows.error.value && rows.outdated.value ? undefined : rows.total.value;
  return (
    <div className={css.toolbar} part="toolbar">
      <SearchBox
        className={css.search}
        label={t(section.texts.search)}
        value={scope.search ?? ''}
        delay={TYPING_PAUSE}
        onSearch={(search) => onScopeChange({ ...scope, search })}
      />
      {scope.filter && (
        <span className={css.chip}>
          <span className={css.chipText}>{scope.filter}</span>
          <IconButton
            icon={X}
            label={t('table.clear_filter')}
            onClick={() => onScopeChange({ ...scope, filter: '' })}
          />
        </span>
      )}
      <span className={css.count} role="status">
        {total !== undefined && t(section.texts.count, { count: total })}
      </span>
      {section.Add && <section.Add />}
    </div>
  );
}

function Content({ scope, onScopeChange }: Scoping): ReactElement | null {
  const { client } = useHost();
  const t = useText();
  const { section, rows } = useTable();

  if (rows.error.value && rows.outdated.value) return null;
  if (rows.total.value !== 0) return <Grid />;
  if (scope.filter || scope.search) {
    const clear = <Button onClick={() => onScopeChange({})}>{t('table.show_all')}</Button>;
    return (
      <EmptyState icon={SearchX} title={t('common.no_results_found')} action={clear}>
        {t('table.no_results_advice')}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={section.icon} title={t(section.texts.emptyTitle)}>
      {t(section.texts.emptyText, { server: client.apiUrl })}
    </EmptyState>
  );
}

function Notice(): ReactElement | null {
  const t = useText();
  const { error, slow, retry } = useTable().rows;
  if (!error.value && !slow.value) return null;
  return (
    <div className={css.notice}>
      {error.value ? <ErrorCard error={error.value} onRetry={retry} /> : <Alert tone="info">{t('common.slow')}</Alert>}
    </div>
  );
}

function Overlay(): ReactElement | null {
  const t = useText();
  const { section, overlay, can } = useTable();
  const open = overlay.value;
  function close(): void {
    overlay.value = undefined;
  }

  if (!open) return null;
  if (open.name === 'dialog') return <open.action.Dialog item={open.item} onClose={close} />;
  const items = section.actions
    .filter(({ permission }) => can(permission))
    .map((action) => ({
      ...action,
      label: t(action.label),
      select() {
        overlay.value = { name: 'dialog', item: open.item, action };
      },
    }));
  return <Menu label={t('table.actions')} anchor={open.anchor} items={items} onClose={close} />;
}

/** The one table. What it shows and offers comes from the section's description. */
export function ResourceTable<Item extends Resource>({
  section,
  ...scoping
}: Scoping & { section: Section<Item> }): ReactElement {
  const { client } = useHost();
  const scope = useSignal(scoping.scope);
  scope.value = scoping.scope;
  const table = useMemo(() => createTable(storeOf(client), section, scope), [client, section]);
  useEffect(() => table.rows.stop, [table]);

  return (
    <TableContext.Provider value={table}>
      <div className={css.table} part="table">
        <Toolbar {...scoping} />
        <Notice />
        <Content {...scoping} />
      </div>
      <Overlay />
    </TableContext.Provider>
  );
}
