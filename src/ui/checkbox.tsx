import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import * as css from './checkbox.css.ts';
import { error as errorClass } from './field.css.ts';

export interface CheckboxProps
  extends Pick<
    ComponentProps<'input'>,
    'name' | 'value' | 'checked' | 'defaultChecked' | 'required' | 'disabled' | 'onChange'
  > {
  radio?: boolean;
  error?: string;
  children: ReactNode;
}

/** With `radio`, one choice of several. */
export function Checkbox({ radio, error, children, ...input }: CheckboxProps): ReactElement {
  const errorId = useId();
  return (
    <div>
      <label className={css.label}>
        <input
          type={(radio ? 'radio' : 'checkbox') as 'checkbox'}
          className={css.box}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? errorId : undefined}
          {...input}
        />
        <span>{children}</span>
      </label>
      {error && (
        <p id={errorId} className={errorClass}>
          {error}
        </p>
      )}
    </div>
  );
}

export function ChoiceGroup({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className={css.group}>
      <legend className={css.legend}>{label}</legend>
      {children}
    </fieldset>
  );
}
