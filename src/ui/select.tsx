import type { ComponentProps, ReactElement } from 'react';
import * as css from './field.css.ts';
import { Labelled, type Labelling } from './field.tsx';

export interface Option {
  value: string;
  label: string;
}

export type SelectProps = Labelling & ComponentProps<'select'> & { options: Option[]; initial?: string };

export function Select({ label, hint, error, options, initial, ...select }: SelectProps): ReactElement {
  return (
    <Labelled label={label} hint={hint} error={error}>
      {(control) => (
        <select
          className={css.input}
          part="input"
          {...control}
          {...select}
          ref={(element) => preselect(element, initial)}
        >
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

const preselected = new WeakSet<HTMLSelectElement>();

/** Once only, so that drawing the form again keeps what was chosen. */
function preselect(select: HTMLSelectElement | null, value: string | undefined): void {
  if (!select || value === undefined || preselected.has(select)) return;
  preselected.add(select);
  select.value = value;
}
