import { type ReactElement, useId } from 'react';
import { type Condition, takesList } from '#domain/filter/filter.ts';
import { BareSelect } from '#ui/bare-select.tsx';
import { input } from '#ui/field.css.ts';
import { useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import type { Filterable } from '../table/section.ts';
import { useTable } from '../table/table.ts';
import { TAGS } from '../tags/source.ts';
import { newCondition, operatorsFor, operatorText, withOperator } from './editing.ts';
import * as css from './filters.css.ts';

/** A day with the reader's own offset, since a filter's days are otherwise UTC's. */
function localDay(date: string): string {
  const minutes = -new Date(`${date}T00:00`).getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000);
  return date && `${date}${minutes < 0 ? '-' : '+'}${offset.toISOString().slice(11, 16)}`;
}

function Suggestions({ id, from }: { id: string; from: NonNullable<Filterable['suggest']> }): ReactElement {
  const source =
    from === 'tags' ? TAGS : { section: from, path: `/${from}`, query: { filter: 'id gt 0', sort: 'name' } };
  const entries = useWatched<{ resources: { id: number; name: string }[] }>(source).data.value?.resources;
  return (
    <datalist id={id}>
      {entries?.map((entry) => (
        <option key={entry.id} value={entry.name} />
      ))}
    </datalist>
  );
}

interface Props {
  condition: Condition;
  onChange(condition: Condition): void;
}

function Values({ field: { kind, suggest }, condition, onChange }: Props & { field: Filterable }): ReactElement {
  const t = useText();
  const listId = useId();
  const { operator, values } = condition;
  const label = t('editing.filter.value');

  if (typeof kind === 'object') {
    const options = Object.entries(kind.choices).map(([value, text]) => ({ value, label: t(text) }));
    return (
      <BareSelect
        label={label}
        className={css.values}
        options={options}
        value={values[0] ?? ''}
        onChange={(value) => onChange({ ...condition, values: [value] })}
      />
    );
  }

  // A list always ends in an empty field, for its next value.
  const shown = takesList(operator) && values.at(-1) !== '' ? [...values, ''] : values;
  return (
    <div className={css.values}>
      {shown.map((value, index) => (
        <input
          key={index}
          type={(kind === 'instant' ? 'date' : 'text') as 'text'}
          className={input}
          aria-label={label}
          inputMode={kind === 'number' ? 'decimal' : undefined}
          list={suggest && listId}
          value={kind === 'instant' ? value.slice(0, 10) : value}
          required={index === 0}
          autoFocus={values[0] === ''}
          onInput={({ currentTarget: { value: typed } }) =>
            onChange({ ...condition, values: shown.with(index, kind === 'instant' ? localDay(typed) : typed) })
          }
        />
      ))}
      {suggest && <Suggestions id={listId} from={suggest} />}
    </div>
  );
}

export function ConditionEditor({ condition, onChange }: Props): ReactElement {
  const t = useText();
  const { filterable } = useTable().section;
  // Filter text may name a field that the builder does not offer.
  const known = filterable.find(({ id }) => id === condition.column);
  const field: Filterable = known ?? { id: condition.column, label: 'table.name', kind: 'text' };
  const columns = [
    ...filterable.map(({ id, label, title }) => ({ value: id, label: title ?? t(label) })),
    ...(known ? [] : [{ value: field.id, label: field.id }]),
  ];
  const operators = [...new Set([...operatorsFor(field), condition.operator])];

  return (
    <>
      <BareSelect
        label={t('editing.filter.column')}
        className={css.part}
        options={columns}
        value={condition.column}
        onChange={(column) => onChange(newCondition(filterable.find(({ id }) => id === column) ?? field))}
      />
      <BareSelect
        label={t('editing.filter.operator')}
        className={css.part}
        options={operators.map((value) => ({ value, label: t(operatorText(value, field)) }))}
        value={condition.operator}
        onChange={(operator) => onChange(withOperator(condition, operator))}
      />
      <Values field={field} condition={condition} onChange={onChange} />
    </>
  );
}
