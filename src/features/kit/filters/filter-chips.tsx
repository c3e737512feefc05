import { X } from 'lucide';
import { Fragment, type ReactElement } from 'react';
import type { Condition, Filter } from '#domain/filter/filter.ts';
import { printFilter } from '#domain/filter/print.ts';
import type { Anchor } from '#ui/anchor.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Menu } from '#ui/menu.tsx';
import { useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { useTable } from '../table/table.ts';
import { newCondition, operatorText, tryParse, withTerm, withTest } from './editing.ts';
import * as css from './filters.css.ts';

const FilterDialog = onDemand(
  () => import('./filter-dialog.tsx').then((module) => module.FilterDialog),
  ['editing', 'validation'],
);
const ListDialog = onDemand(() => import('./list-dialog.tsx').then((module) => module.ListDialog), ['editing']);

/** Offers the columns to filter by, and opens the builder with a new condition on the one picked. */
export function FilterMenu({ anchor }: { anchor: Anchor }): ReactElement {
  const t = useText();
  const { section, scope, open, close } = useTable();
  const current = tryParse(scope.value.filter) ?? [];
  const items = section.filterable.map((field) => ({
    label: field.title ?? t(field.label),
    select: () => open(<FilterDialog text={printFilter(withTerm(current, newCondition(field)))} />),
  }));
  return <Menu label={t('table.filter')} anchor={anchor} items={items} className={css.pickList} onClose={close} />;
}

function Chip({ label, onRemove }: { label: string; onRemove(): void }): ReactElement {
  const t = useText();
  const { scope, open, focus } = useTable();
  function remove(): void {
    focus();
    onRemove();
  }
  return (
    <span className={css.chip}>
      <button
        type="button"
        className={css.chipText}
        title={t('table.edit_filter')}
        onClick={() => open(<FilterDialog text={scope.value.filter ?? ''} />)}
      >
        {label}
      </button>
      <IconButton
        icon={X}
        label={t('table.remove_condition', { condition: label })}
        className={css.chipButton}
        onClick={remove}
      />
    </span>
  );
}

function Chips({ filter, onChange }: { filter: Filter; onChange(filter: Filter): void }): ReactElement {
  const t = useText();
  const { filterable } = useTable().section;

  function describe({ column, operator, values }: Condition): string {
    const field = filterable.find(({ id }) => id === column);
    const shown = values.map((value) => {
      const choice =
        typeof field?.kind === 'object' && Object.hasOwn(field.kind.choices, value) && field.kind.choices[value];
      return choice ? t(choice) : field?.kind === 'instant' ? value.replace(/^(.{10})[+-].*/, '$1') : value;
    });
    return `${field ? (field.title ?? t(field.label)) : column} · ${t(operatorText(operator, field))} · ${shown.join(', ')}`;
  }

  const bracket = (text: string): ReactElement => <span className={css.joint}>{text}</span>;
  return (
    <>
      {filter.map(({ connector, test }, index) => (
        <Fragment key={index}>
          {connector && bracket(t(index === 0 ? 'table.connectors.first_not' : `table.connectors.${connector}`))}
          {Array.isArray(test) ? (
            <>
              {bracket('(')}
              <Chips filter={test} onChange={(inner) => onChange(withTest(filter, index, inner))} />
              {bracket(')')}
            </>
          ) : (
            <Chip label={describe(test)} onRemove={() => onChange(withTest(filter, index, undefined))} />
          )}
        </Fragment>
      ))}
    </>
  );
}

/** The filter in force, a chip for each condition. */
export function FilterChips(): ReactElement | null {
  const t = useText();
  const { section, scope, narrowTo, open, focus } = useTable();
  const text = scope.value.filter;
  if (!text) return null;

  const filter = tryParse(text);
  function clear(): void {
    focus();
    narrowTo({ filter: '' });
  }
  return (
    <div className={css.chips} part="filters">
      {filter ? (
        <Chips filter={filter} onChange={(next) => narrowTo({ filter: printFilter(next) })} />
      ) : (
        <Chip label={text} onRemove={clear} />
      )}
      <span className={css.chipActions}>
        {filter && section.filing && (
          <Button variant="link" onClick={() => open(<ListDialog filter={printFilter(filter)} />)}>
            {t('table.save_as_list')}
          </Button>
        )}
        <Button variant="link" onClick={clear}>
          {t('table.clear_filter')}
        </Button>
      </span>
    </div>
  );
}
