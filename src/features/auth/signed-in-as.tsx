import type { ReactElement } from 'react';
import type { Identity } from '#contract/schemas/auth.ts';
import { Form, SubmitButton } from '../forms/form.tsx';
import { useHost, useText } from '../host/host.ts';
import { GuestHeading } from './guest-card.tsx';

export function SignedInAs({ identity: { user } }: { identity: Identity }): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  return (
    <>
      <GuestHeading title={t('auth.signed_in_as', { name: `${user.first_name} ${user.last_name}` })}>
        {user.email}
      </GuestHeading>
      <Form onSubmit={session.signOut}>
        <SubmitButton variant="secondary">{t('common.log_out')}</SubmitButton>
      </Form>
    </>
  );
}
