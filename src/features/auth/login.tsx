import type { ReactElement } from 'react';
import type { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import { Alert } from '#ui/alert.tsx';
import { Form, FormField, SubmitButton } from '../forms/form.tsx';
import { useHost, useText } from '../host/host.ts';
import { GuestHeading } from './guest-card.tsx';

export function EmailField({ autoComplete = 'username' }: { autoComplete?: 'username' | 'email' }): ReactElement {
  const label = useText()('auth.email');
  return (
    <FormField
      label={label}
      name="email"
      type="email"
      autoComplete={autoComplete}
      maxLength={LIMITS.emailLength}
      required
    />
  );
}

export function Login(): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const state = session.state.value;

  function explain({ status }: ApiError): string | undefined {
    return { 404: t('auth.login.error'), 423: t('auth.login.account_locked') }[status];
  }

  return (
    <>
      <GuestHeading title={t('auth.login.title')} />
      {state.name === 'signed-out' && state.expired && (
        <Alert tone="warning" title={t('auth.expired.title')}>
          {t('auth.expired.text')}
        </Alert>
      )}
      <Form onSubmit={(values) => session.advance('/auth/login', values)} explain={explain}>
        <EmailField />
        <FormField
          label={t('auth.password')}
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
        <SubmitButton>{t('auth.login.submit')}</SubmitButton>
      </Form>
    </>
  );
}
