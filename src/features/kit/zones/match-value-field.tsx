import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { Field } from '#ui/field.tsx';
import { WithFields } from '../device-fields/with-fields.tsx';

interface Props {
  label: string;
  hint?: string;
  value: string;
  onChange(change: { match_value: string }, gesture?: unknown): void;
}

/** The value by which a zone chooses a table's rows. It may name a device's field. */
export function MatchValueField({ value, onChange, ...texts }: Props): ReactElement {
  return (
    <WithFields max={LIMITS.textLength} value={value} onChange={(match_value) => onChange({ match_value })}>
      <Field
        {...texts}
        value={value}
        onInput={({ currentTarget }) => onChange({ match_value: currentTarget.value }, 'match')}
      />
    </WithFields>
  );
}
