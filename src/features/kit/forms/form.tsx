import { createContext, type FormEvent, type ReactElement, useContext, useRef } from 'react';
import type { FieldProps } from '#ui/field.tsx';
import { onDemand } from '../host/on-demand.tsx';
import type { Edits } from './edits.ts';
import { type FormProps, PlainField, PlainForm } from './plain-form.tsx';

export { type FormValues, SubmissionContext, SubmitButton, useFieldError, useSubmission } from './plain-form.tsx';

const EditsContext = createContext<Edits<object> | undefined>(undefined);

const ConflictAlert = onDemand(
  () => import('./conflict-alert.tsx').then((module) => module.ConflictAlert),
  ['content'],
);

/** A `PlainForm` whose fields follow its `edits`, and which asks before it replaces another's change. */
export function Form({ children, ...props }: FormProps): ReactElement {
  const { edits } = props;
  const ref = useRef<HTMLFormElement>(null);

  function overwrite(): void {
    edits?.overrule();
    ref.current?.requestSubmit();
  }

  return (
    <PlainForm {...props} formRef={ref}>
      {edits?.conflict.value && (
        <ConflictAlert error={edits.submission.error.value} onDiscard={edits.revert} onOverwrite={overwrite} />
      )}
      <EditsContext.Provider key={edits?.reverts.value} value={edits}>
        {children}
      </EditsContext.Provider>
    </PlainForm>
  );
}

/** Undefined unless the form has edits with a value of that name. */
export function useEditedField<Value>(name: string): { value: Value; onChange(value: Value): void } | undefined {
  const edits = useContext(EditsContext);
  if (!edits || !(name in edits.value.value)) return undefined;
  return { value: Reflect.get(edits.value.value, name), onChange: (value) => edits.edit({ [name]: value }) };
}

export function useEditedText(
  name: string,
): { value: string; onInput(event: FormEvent<HTMLInputElement | HTMLSelectElement>): void } | undefined {
  const field = useEditedField<string>(name);
  return field && { value: field.value, onInput: ({ currentTarget }) => field.onChange(currentTarget.value) };
}

export function FormField(props: FieldProps & { name: string }): ReactElement {
  return <PlainField {...useEditedText(props.name)} {...props} />;
}
