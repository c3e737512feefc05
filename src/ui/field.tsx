import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { useAutoFocus } from './auto-focus.ts';
import * as css from './field.css.ts';
import { tightStack } from './layout.css.ts';

export interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean | undefined;
  'aria-describedby': string | undefined;
}

/** A label, a control and its hint or error, tied together for assistive technology. */
export function Labelled({
  label,
  hint,
  error,
  children,
}: Labelling & { children(props: ControlProps): ReactNode }): ReactElement {
  const id = useId();
  const note = error || hint;
  return (
    <div className={tightStack} part="field">
      <label className={css.label} htmlFor={id} part="label">
        {label}
      </label>
      {children({ id, 'aria-invalid': error ? true : undefined, 'aria-describedby': note ? `${id}-note` : undefined })}
      {note && (
        <div id={`${id}-note`} className={error ? css.error : css.hint}>
          {note}
        </div>
      )}
    </div>
  );
}

export type FieldProps = Labelling & ComponentProps<'input'>;

export function Field({ label, hint, error, autoFocus, ...input }: FieldProps): ReactElement {
  const ref = useAutoFocus<HTMLInputElement>(autoFocus);
  return (
    <Labelled label={label} hint={hint} error={error}>
      {(control) => (
        <input
          ref={ref}
          autoFocus={autoFocus}
          className={css.input}
          part="input"
          dir={input.type ? undefined : 'auto'}
          maxLength={LIMITS.textLength}
          {...control}
          {...input}
        />
      )}
    </Labelled>
  );
}
