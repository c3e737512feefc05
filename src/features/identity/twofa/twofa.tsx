import { type ReactElement, useState } from 'react';
import type { TwofaMethod } from '#contract/guest.ts';
import { Form, FormField, SubmitButton } from '#features/kit/forms/form.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { muted } from '#ui/layout.css.ts';
import { GuestHeading } from '../auth/guest-card.tsx';
import { LogOut } from '../auth/log-out.tsx';
import { CodeForm, explainCode } from './code-form.tsx';
import { SendAgain } from './send-again.tsx';

function RecoveryForm(): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  return (
    <Form onSubmit={(values) => session.advance('/auth/twofa/submit', values)} explain={explainCode}>
      <FormField
        label={t('guest.twofa.recovery_code')}
        name="code"
        autoComplete="off"
        spellcheck={false}
        autoFocus
        required
      />
      <SubmitButton>{t('guest.code.submit')}</SubmitButton>
    </Form>
  );
}

/** By mail there is a step that sends the code. With an authenticator, it can be entered at once. */
export function TwofaForm({ method }: { method: TwofaMethod }): ReactElement {
  const { client } = useHost();
  const t = useText();
  const [sent, setSent] = useState(client.session.guestStatus.value?.code_sent);
  const [recovering, setRecovering] = useState(false);
  const stage = recovering ? 'recovery' : method === 'email' && !sent ? 'send' : method;
  const send = (): Promise<unknown> => client.post('/auth/twofa/send', { stage: 0 });

  return (
    <>
      <p className={muted}>{t(stage === 'send' ? 'guest.code.send_text' : `guest.twofa.${stage}_text`)}</p>
      {stage === 'send' && (
        <Form onSubmit={() => send().then(() => setSent(true))}>
          <SubmitButton>{t('guest.code.send')}</SubmitButton>
        </Form>
      )}
      {stage === method && (
        <CodeForm
          check={(code) => client.post('/auth/twofa/submit', { code, stage: 1 })}
          proceed={client.session.refresh}
        />
      )}
      {stage === 'email' && <SendAgain send={send} />}
      {stage === 'recovery' && <RecoveryForm />}
      <Button variant="link" onClick={() => setRecovering(!recovering)}>
        {t(recovering ? 'guest.twofa.use_code' : 'guest.twofa.use_recovery')}
      </Button>
    </>
  );
}

export function TwofaScreen({ method }: { method: TwofaMethod }): ReactElement {
  return (
    <>
      <GuestHeading title={useText()('guest.twofa.title')} />
      <TwofaForm method={method} />
      <LogOut />
    </>
  );
}
