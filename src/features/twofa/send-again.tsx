import { type ReactElement, useState } from 'react';
import { Alert } from '#ui/alert.tsx';
import { Form, SubmitButton } from '../forms/form.tsx';
import { useText } from '../host/host.ts';

export function SendAgain({ send }: { send(): Promise<unknown> }): ReactElement {
  const t = useText();
  const [sent, setSent] = useState(false);

  async function again(): Promise<void> {
    setSent(false);
    await send();
    setSent(true);
  }
  return (
    <Form onSubmit={again}>
      {sent && <Alert tone="success">{t('guest.code.sent_again')}</Alert>}
      <SubmitButton variant="link">{t('guest.code.send_again')}</SubmitButton>
    </Form>
  );
}
