import type { ReactElement } from 'react';
import { pair } from '#ui/layout.css.ts';
import { Form, FormField, SubmitButton } from '../forms/form.tsx';
import { useHost, useText } from '../host/host.ts';
import { GuestHeading } from './guest-card.tsx';
import { EmailField } from './login.tsx';

/** Where the first-run link leads. */
export function Setup({ token }: { token: string }): ReactElement {
  const { session } = useHost().client;
  const t = useText();

  return (
    <>
      <GuestHeading title={t('guest.setup.title')}>{t('guest.setup.text')}</GuestHeading>
      <Form onSubmit={(values) => session.advance('/auth/setup', { ...values, token })}>
        <FormField label={t('guest.organisation_name')} name="organisation_name" autoComplete="organization" required />
        <div className={pair}>
          <FormField label={t('guest.first_name')} name="first_name" autoComplete="given-name" required />
          <FormField label={t('guest.last_name')} name="last_name" autoComplete="family-name" required />
        </div>
        <EmailField />
        <FormField
          label={t('auth.password')}
          hint={t('guest.password_hint')}
          name="password"
          type="password"
          autoComplete="new-password"
          required
        />
        <SubmitButton>{t('guest.setup.submit')}</SubmitButton>
      </Form>
    </>
  );
}
