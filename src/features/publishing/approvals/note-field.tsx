import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { useFieldError } from '#features/kit/forms/form.tsx';
import { words } from '#features/kit/forms/typed-fields.css.ts';
import { useAutoFocus } from '#ui/auto-focus.ts';
import { Labelled } from '#ui/field.tsx';

/** A form's value `note`. One that is `required` is all that the form asks, and takes the focus. */
export function NoteField({ label, required }: { label: string; required?: boolean }): ReactElement {
  const ref = useAutoFocus<HTMLTextAreaElement>(required);
  const limits = { required, maxLength: LIMITS.approvalNoteLength };
  return (
    <Labelled label={label} error={useFieldError('note')}>
      {(control) => <textarea {...control} {...limits} ref={ref} name="note" dir="auto" rows={2} className={words} />}
    </Labelled>
  );
}
