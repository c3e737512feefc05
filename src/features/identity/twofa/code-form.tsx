import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { CODE_LENGTH } from '#contract/constants.ts';
import { TWOFA_AUTO_SUBMIT } from '#contract/guest.ts';
import { Form, SubmitButton, useSubmission } from '#features/kit/forms/form.tsx';
import { useText } from '#features/kit/host/host.ts';
import { CodeInput } from '#ui/code-input.tsx';
import { type Explain, explainBy } from '../auth/failures.ts';

export const explainCode: Explain = explainBy({ 404: 'auth.login.error', 422: 'guest.code.incorrect' });

interface SlotsProps {
  code: string;
  accepted: boolean;
  onChange(code: string): void;
}

function Slots({ code, accepted, onChange }: SlotsProps): ReactElement {
  const t = useText();
  const { error, clear } = useSubmission();
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const form = button.current?.form;
    if (!form || code.length < CODE_LENGTH) return;
    const timer = setTimeout(() => form.requestSubmit(), TWOFA_AUTO_SUBMIT);
    // Many press Enter after the last digit, and a wrong code sent twice would cost two of its few tries.
    const cancel = (): void => {
      clearTimeout(timer);
      form.removeEventListener('submit', cancel);
    };
    form.addEventListener('submit', cancel);
    return cancel;
  }, [code]);

  function type(typed: string): void {
    clear();
    onChange(typed);
  }
  const failed = error.value ? 'error' : 'idle';
  return (
    <>
      <CodeInput
        label={t('guest.code.label')}
        kind="digits"
        value={code}
        state={accepted ? 'success' : failed}
        onChange={type}
      />
      <SubmitButton ref={button} disabled={code.length < CODE_LENGTH}>
        {t('guest.code.submit')}
      </SubmitButton>
    </>
  );
}

interface Props {
  /** Rejects a wrong code. */
  check(code: string): Promise<unknown>;
  /** What follows, while the accepted code is shown locked. */
  proceed?(): Promise<unknown>;
}

/** Six digits that submit themselves. */
export function CodeForm({ check, proceed }: Props): ReactElement {
  const [code, setCode] = useState('');
  const [accepted, setAccepted] = useState(false);

  async function submit(): Promise<void> {
    // A code works once, so if only what followed it failed, only that is tried again.
    if (!accepted) await check(code);
    setAccepted(true);
    await proceed?.();
  }
  return (
    <Form onSubmit={submit} explain={explainCode}>
      <Slots code={code} accepted={accepted} onChange={setCode} />
    </Form>
  );
}
