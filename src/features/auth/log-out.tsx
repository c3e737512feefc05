import type { ReactElement } from 'react';
import type { ButtonProps } from '#ui/button.tsx';
import { Form, SubmitButton } from '../forms/form.tsx';
import { useHost, useText } from '../host/host.ts';

/** Also the way out of a half-finished sign-in. */
export function LogOut({ variant = 'link' }: Pick<ButtonProps, 'variant'>): ReactElement {
  return (
    <Form onSubmit={useHost().client.session.signOut}>
      <SubmitButton variant={variant}>{useText()('common.log_out')}</SubmitButton>
    </Form>
  );
}
