import { type ReactElement, useState } from 'react';
import { Form, FormField, SubmitButton } from '#features/kit/forms/form.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { address } from '../auth/guest-card.css.ts';
import { GuestHeading, TakesFocus } from '../auth/guest-card.tsx';
import { LogOut } from '../auth/log-out.tsx';
import { explainCode } from '../twofa/code-form.tsx';
import { SendAgain } from '../twofa/send-again.tsx';

export function Verify(): ReactElement {
  const { client } = useHost();
  const t = useText();
  const { email = '', code_sent } = client.session.guestStatus.value ?? {};
  const [sent, setSent] = useState(code_sent);
  const [filled, setFilled] = useState(false);
  const send = (): Promise<unknown> => client.post('/auth/verify/send', { stage: 0 });

  if (!sent) {
    return (
      <>
        <GuestHeading title={t('guest.verify.title')}>{t('guest.code.send_text')}</GuestHeading>
        <p className={address}>{email}</p>
        <Form onSubmit={() => send().then(() => setSent(true))} failureTitle={t('guest.error')}>
          <SubmitButton>{t('guest.code.send')}</SubmitButton>
        </Form>
        <LogOut />
      </>
    );
  }
  return (
    <TakesFocus.Provider value={true}>
      <GuestHeading title={t('guest.verify.title')}>{t('guest.verify.sent', { email })}</GuestHeading>
      <Form
        onSubmit={({ code }) => client.session.advance('/auth/verify/submit', { code, stage: 1 })}
        explain={(error) => (error.code === 'email_taken' ? undefined : explainCode(error))}
        failureTitle={t('guest.error')}
      >
        <FormField
          label={t('guest.code.label')}
          name="code"
          autoComplete="one-time-code"
          inputMode="numeric"
          required
          onInput={(event) => setFilled(event.currentTarget.value.trim() !== '')}
        />
        <SubmitButton disabled={!filled}>{t('guest.verify.submit')}</SubmitButton>
      </Form>
      <SendAgain send={send} />
      <LogOut />
    </TakesFocus.Provider>
  );
}
