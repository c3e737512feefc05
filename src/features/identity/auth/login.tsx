import type { ReactElement, ReactNode } from 'react';
import type { Notice } from '#client/session.ts';
import { LIMITS } from '#contract/limits.ts';
import { PlainField, PlainForm, SubmitButton } from '#features/kit/forms/plain-form.tsx';
import { SIGN_UP } from '#features/kit/host/guest-steps.ts';
import { useHost, useText } from '#features/kit/host/use-host.ts';
import { Alert } from '#ui/alert.tsx';
import { explainBy } from './failures.ts';
import * as css from './guest-card.css.ts';
import { GuestHeading, StepLink } from './guest-card.tsx';
import { Providers } from './providers.tsx';

const explainLogin = explainBy({
  400: 'common.errors.validation_failed',
  404: 'auth.login.error',
  423: 'auth.login.account_locked',
});

export function EmailField({ initial }: { initial?: string }): ReactElement {
  const label = useText()('auth.email');
  return (
    <PlainField
      label={label}
      name="email"
      type="email"
      autoComplete="username"
      maxLength={LIMITS.emailLength}
      defaultValue={initial}
      required
    />
  );
}

interface FormProps {
  email?: string;
  /** The way to single sign-on, if there is one. */
  signOn: ReactNode;
  children?: ReactNode;
}

export function LoginForm({ email, signOn, children }: FormProps): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  return (
    <PlainForm onSubmit={(values) => session.advance('/auth/login', values)} explain={explainLogin}>
      <EmailField initial={email} />
      <PlainField
        label={t('auth.password')}
        name="password"
        type="password"
        autoComplete="current-password"
        autoFocus={Boolean(email)}
        required
      />
      <SubmitButton>{t('auth.login.submit')}</SubmitButton>
      {children}
      <Providers intent="login">{signOn}</Providers>
    </PlainForm>
  );
}

export function Login({ notice }: { notice: Notice | undefined }): ReactElement {
  const t = useText();
  const options = useHost().client.session.options.value;
  return (
    <>
      <GuestHeading title={t('auth.login.title')} />
      {notice === 'expired' ? (
        <Alert tone="warning" title={t('auth.expired.title')}>
          {t('auth.expired.text')}
        </Alert>
      ) : typeof notice === 'string' ? (
        <Alert tone="warning">{t(`guest.ended.${notice}`)}</Alert>
      ) : (
        notice && <Alert tone="error">{notice.message || t('auth.login.error')}</Alert>
      )}
      <LoginForm
        signOn={
          options?.sso && (
            <StepLink step={{ name: 'sign-on' }} look="secondary">
              {t('auth.sso')}
            </StepLink>
          )
        }
      >
        <div className={css.links}>
          <StepLink step={{ name: 'remind' }}>{t('auth.login.forgot')}</StepLink>
          {options?.registration && <StepLink step={SIGN_UP}>{t('auth.login.register')}</StepLink>}
        </div>
      </LoginForm>
    </>
  );
}
