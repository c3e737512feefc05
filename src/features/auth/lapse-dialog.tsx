import { type ReactElement, useState } from 'react';
import type { Obstacle } from '#client/session.ts';
import { Button } from '#ui/button.tsx';
import { muted, stack } from '#ui/layout.css.ts';
import { useSubmission } from '../forms/form.tsx';
import { useHost, useIdentity, useText } from '../host/host.ts';
import { Modal } from '../host/modal.tsx';
import { TwofaForm } from '../twofa/twofa.tsx';
import { LogOut } from './log-out.tsx';
import { LoginForm } from './login.tsx';
import { RemindForm } from './password-reset.tsx';
import { leaveFor } from './providers.tsx';
import { LOGIN, stepFor } from './steps.ts';
import { TermsForm } from './terms.tsx';

function SignOnButton({ name }: { name: string }): ReactElement {
  const host = useHost();
  const { run } = useSubmission();
  return <Button onClick={() => run(() => leaveFor(host, `/sso/${name}`))}>{useText()('auth.sso')}</Button>;
}

function SignInAgain({ email }: { email: string }): ReactElement {
  const t = useText();
  const { sign_on } = useIdentity().home;
  const [forgot, setForgot] = useState(false);
  const toggle = (
    <Button variant="link" onClick={() => setForgot(!forgot)}>
      {t(forgot ? 'guest.back_to_login' : 'auth.login.forgot')}
    </Button>
  );
  return (
    <>
      <p className={muted}>{t(forgot ? 'guest.remind.text' : 'auth.expired.text')}</p>
      {forgot ? (
        <RemindForm email={email} />
      ) : (
        <LoginForm email={email} signOn={sign_on && <SignOnButton name={sign_on} />}>
          {toggle}
        </LoginForm>
      )}
      {forgot && toggle}
    </>
  );
}

/** Gets a user back in over the page that they were on. It cannot be dismissed: the page behind it has no data. */
export function LapseDialog({ obstacle, email }: { obstacle: Obstacle; email: string }): ReactElement {
  const t = useText();
  const step = stepFor(obstacle, LOGIN);
  const [title, form] =
    step.name === 'twofa'
      ? [t('guest.twofa.title'), <TwofaForm key={step.method} method={step.method} />]
      : step.name === 'legal'
        ? [t('guest.legal.title'), <TermsForm key="legal" />]
        : [t('auth.expired.title'), <SignInAgain key="login" email={email} />];

  return (
    <Modal key={step.name} title={title}>
      <div className={stack}>
        {form}
        <LogOut variant="secondary" />
      </div>
    </Modal>
  );
}
