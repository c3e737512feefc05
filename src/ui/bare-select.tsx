import type { ReactElement } from 'react';
import { classes } from './classes.ts';
import { input } from './field.css.ts';

interface Props<Value> {
  /** Not shown: for a control whose place in a row says what it is. */
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  className?: string;
  id?: string;
  onChange(value: Value): void;
}

/** A controlled select whose values need not be strings. */
export function BareSelect<Value>({ label, options, value, className, id, onChange }: Props<Value>): ReactElement {
  return (
    <select
      id={id}
      className={classes(input, className)}
      part="input"
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value as Value)}
    >
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
