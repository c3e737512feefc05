import { createContext, type FormEvent, type ReactElement, type ReactNode, useContext, useMemo, useRef } from 'react';
import { ApiError, isNetworkError } from '#client/api-error.ts';
import { loadCommonTexts, textsIn } from '#client/texts.ts';
import type { Language } from '#contract/constants.ts';
import type { TextKey, Translate } from '#contract/texts.ts';
import { Alert } from '#ui/alert.tsx';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { Field, type FieldProps } from '#ui/field.tsx';
import { stack } from '#ui/layout.css.ts';
import { describeFailure, type FailureText } from '../host/failures.ts';
import { useHost, useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import type { Edits } from './edits.ts';
import { createSubmission, type Submission } from './submission.ts';

export type FormValues = Record<string, string>;

export const SubmissionContext = createContext<Submission | undefined>(undefined);
const EditsContext = createContext<Edits<object> | undefined>(undefined);

const ConflictAlert = onDemand(
  () => import('./conflict-alert.tsx').then((module) => module.ConflictAlert),
  ['content'],
);

export function useSubmission(): Submission {
  return useContext(SubmissionContext) as Submission;
}

/** The browser's own checks, in the host's language and in the shape that the server refuses in. */
async function refuse(invalid: HTMLInputElement[], language: Language): Promise<never> {
  invalid[0]?.focus();
  await loadCommonTexts(language);
  const t = textsIn(language);
  const errors = invalid.map(({ name, type, validity, validationMessage }) => {
    if (validity.customError) return [name, [validationMessage]];
    const malformed = type === 'email' ? 'common.errors.invalid_email' : 'common.errors.invalid_value';
    return [name, [t(validity.valueMissing ? 'common.errors.required' : malformed)]];
  });
  throw new ApiError(400, { message: t('common.errors.complete_all_fields'), errors: Object.fromEntries(errors) });
}

function describeFormFailure(t: Translate, error: unknown, form: HTMLFormElement | null): FailureText {
  const { status, code, message, errors = {} } = error as Partial<ApiError>;
  const shownAtFields = Object.keys(errors).every((name) => form?.elements.namedItem(name));
  return (code === 'invalid' && shownAtFields) || (status === 400 && !message)
    ? { text: t('common.errors.validation_failed') }
    : describeFailure(t, error);
}

interface Props {
  /** Gets what the fields hold at that moment, whether or not anything announced a change. */
  onSubmit(values: FormValues): Promise<unknown>;
  /** For a form that changes something stored. A field then shows and changes the value that has its name. */
  edits?: Edits<object>;
  /** Words the failures that this form knows better. */
  explain?(error: ApiError): TextKey | undefined;
  failureTitle?: string;
  children: ReactNode;
}

/** A real form that checks its fields, submits once at a time, and shows why it failed. */
export function Form({ onSubmit, edits, explain, failureTitle, children }: Props): ReactElement {
  const { language } = useHost();
  const t = useText();
  const submission = useMemo(() => edits?.submission ?? createSubmission(), [edits]);
  const ref = useRef<HTMLFormElement>(null);
  // Pending input changes the form's state between the click and the call.
  const latest = useRef(onSubmit);
  latest.current = onSubmit;

  function submit(event: FormEvent): void {
    const form = event.currentTarget as HTMLFormElement;
    event.preventDefault();
    void submission.run(async () => {
      const invalid = [...form.querySelectorAll<HTMLInputElement>(':is(input, select, textarea):invalid')];
      if (invalid.length > 0) await refuse(invalid, language.peek());
      await latest.current(Object.fromEntries(new FormData(form)) as FormValues);
    });
  }

  function overwrite(): void {
    edits?.overrule();
    ref.current?.requestSubmit();
  }

  const error = edits ? edits.failure.value : submission.error.value;
  const explained = error instanceof ApiError && explain?.(error);
  const failure: FailureText | false = explained
    ? { text: t(explained) }
    : error !== undefined && describeFormFailure(t, error, ref.current);
  return (
    // With this method, a prerendered form sends nothing anywhere before its script has run.
    <form ref={ref} className={stack} part="form" method="dialog" noValidate onSubmit={submit}>
      {failure && (
        <Alert
          tone="error"
          title={failure.title ?? failureTitle}
          action={isNetworkError(error) && <Button type="submit">{t('common.retry')}</Button>}
        >
          {failure.text}
        </Alert>
      )}
      {edits?.conflict.value && (
        <ConflictAlert error={submission.error.value} onDiscard={edits.revert} onOverwrite={overwrite} />
      )}
      <SubmissionContext.Provider key={edits?.reverts.value} value={submission}>
        <EditsContext.Provider value={edits}>{children}</EditsContext.Provider>
      </SubmissionContext.Provider>
    </form>
  );
}

export function useFieldError(name: string): string | undefined {
  return (useSubmission().error.value as Partial<ApiError> | undefined)?.errors?.[name]?.[0];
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
  return <Field error={useFieldError(props.name)} {...useEditedText(props.name)} {...props} />;
}

export function SubmitButton(props: ButtonProps): ReactElement {
  return <Button type="submit" variant="primary" busy={useSubmission().busy.value} {...props} />;
}
