// The part of `form.tsx` that the first sign-in form imports, so as not to download what edits need.

import {
  createContext,
  type FormEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useContext,
  useMemo,
  useRef,
} from 'react';
import { ApiError, isNetworkError } from '#client/api-error.ts';
import { loadCommonTexts } from '#client/texts.ts';
import type { TextKey, Translate } from '#contract/texts.ts';
import { Alert } from '#ui/alert.tsx';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { Field, type FieldProps } from '#ui/field.tsx';
import { stack } from '#ui/layout.css.ts';
import { describeFailure, type FailureText } from '../host/failures.ts';
import { useHost, useText } from '../host/use-host.ts';
import type { Edits } from './edits.ts';
import { createSubmission, type Submission } from './submission.ts';

export type FormValues = Record<string, string>;

export const SubmissionContext = createContext<Submission | undefined>(undefined);

export function useSubmission(): Submission {
  return useContext(SubmissionContext) as Submission;
}

function describeFormFailure(t: Translate, error: unknown, form: HTMLFormElement | null): FailureText {
  const { status, code, message, errors = {} } = error as Partial<ApiError>;
  const shownAtFields = Object.keys(errors).every((name) => form?.elements.namedItem(name));
  return (code === 'invalid' && shownAtFields) || (status === 400 && !message)
    ? { text: t('common.errors.validation_failed') }
    : describeFailure(t, error);
}

export interface FormProps {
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
export function PlainForm({
  onSubmit,
  edits,
  explain,
  failureTitle,
  formRef,
  children,
}: FormProps & { formRef?: RefObject<HTMLFormElement | null> }): ReactElement {
  const { language } = useHost();
  const t = useText();
  const submission = useMemo(() => edits?.submission ?? createSubmission(), [edits]);
  const ownRef = useRef<HTMLFormElement>(null);
  const ref = formRef ?? ownRef;
  // Pending input changes the form's state between the click and the call.
  const latest = useRef(onSubmit);
  latest.current = onSubmit;

  function submit(event: FormEvent): void {
    const form = event.currentTarget as HTMLFormElement;
    event.preventDefault();
    void submission.run(async () => {
      const invalid = [...form.querySelectorAll<HTMLInputElement>(':is(input, select, textarea):invalid')];
      const values = Object.fromEntries(new FormData(form)) as FormValues;
      invalid[0]?.focus();
      // Without them, no failure but the network's could be shown.
      await loadCommonTexts(language.peek());
      if (invalid[0]) throw (await import('./field-faults.ts')).refusalOf(t, invalid);
      await latest.current(values);
    });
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
      <SubmissionContext.Provider value={submission}>{children}</SubmissionContext.Provider>
    </form>
  );
}

export function useFieldError(name: string): string | undefined {
  return (useSubmission().error.value as Partial<ApiError> | undefined)?.errors?.[name]?.[0];
}

export function PlainField(props: FieldProps & { name: string }): ReactElement {
  return <Field error={useFieldError(props.name)} {...props} />;
}

export function SubmitButton(props: ButtonProps): ReactElement {
  return <Button type="submit" variant="primary" busy={useSubmission().busy.value} {...props} />;
}
