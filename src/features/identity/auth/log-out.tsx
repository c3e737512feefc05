import type { ReactElement } from 'react';
import { PlainForm, SubmitButton } from '#features/kit/forms/plain-form.tsx';
import { useHost, useText } from '#features/kit/host/use-host.ts';
import type { ButtonProps } from '#ui/button.tsx';

/** Also the way out of a half-finished sign-in. */
export function LogOut({ variant = 'link' }: Pick<ButtonProps, 'variant'>): ReactElement {
  return (
    <PlainForm onSubmit={useHost().client.session.signOut}>
      <SubmitButton variant={variant}>{useText()('common.log_out')}</SubmitButton>
    </PlainForm>
  );
}
