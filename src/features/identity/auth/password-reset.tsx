import { type ReactElement, useState } from 'react';
import { INVITATION_PREFIX } from '#contract/constants.ts';
import type { ResetReply } from '#contract/schemas/guest.ts';
import { Form, type FormValues, SubmitButton } from '#features/kit/forms/form.tsx';
import { LOGIN } from '#features/kit/host/guest-steps.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { NoMailNote } from '#features/kit/mail/no-mail-note.tsx';
import { returnPageOf } from '#features/kit/mail/return-page.ts';
import { button, variant } from '#ui/button.css.ts';
import { classes } from '#ui/classes.ts';
import { centredLinks } from './guest-card.css.ts';
import { GuestHeading, StepLink } from './guest-card.tsx';
import { EmailField } from './login.tsx';
import { NewPassword } from './new-password.tsx';
import { StillSignedIn } from './still-signed-in.tsx';
import { Success } from './success.tsx';

export function RemindForm({ email }: { email?: string }): ReactElement {
  const host = useHost();
  const t = useText();
  const [sent, setSent] = useState(false);

  if (sent) {
    return (
      <>
        <Success title={t('guest.remind.sent_title')}>{t('guest.remind.sent_text')}</Success>
        <NoMailNote />
      </>
    );
  }

  async function remind(values: FormValues): Promise<void> {
    await host.client.post('/auth/password/remind', { ...values, ...returnPageOf(host) });
    setSent(true);
  }

  return (
    <Form onSubmit={remind}>
      <EmailField initial={email} />
      <SubmitButton>{t('guest.remind.submit')}</SubmitButton>
    </Form>
  );
}

export function Remind(): ReactElement {
  const t = useText();
  return (
    <>
      <GuestHeading title={t('guest.remind.title')}>{t('guest.remind.text')}</GuestHeading>
      <RemindForm />
      <StepLink step={LOGIN}>{t('guest.back_to_login')}</StepLink>
    </>
  );
}

export function Reset({ token }: { token: string }): ReactElement {
  const host = useHost();
  const { client } = host;
  const t = useText();
  const [done, setDone] = useState<ResetReply>();
  const { session } = client;
  const signedIn = session.state.value.name === 'signed-in';
  const texts = token.startsWith(INVITATION_PREFIX) ? 'guest.invitation' : 'guest.reset';
  // In a widget, the person is on the site already.
  const page = returnPageOf(host).return_to ? undefined : done?.return_to;

  async function reset(values: FormValues): Promise<void> {
    setDone(await client.post<ResetReply>('/auth/password/reset', { ...values, token }));
    // Another user may be signed in here, and stays so. A half-finished sign-in would stand in the way.
    await (signedIn ? session.refresh() : session.signOut());
  }

  return (
    <>
      <GuestHeading title={t(`${texts}.title`)} />
      {done ? (
        <>
          <Success title={t(`${texts}.done_title`)}>{t(`${texts}.done_text`)}</Success>
          {page && (
            <a href={page} rel="noreferrer" className={classes(button, variant.primary)}>
              {t('guest.continue_to', { site: new URL(page).host })}
            </a>
          )}
          {!signedIn && !page && (
            <StepLink step={LOGIN} look="primary">
              {t('auth.login.submit')}
            </StepLink>
          )}
        </>
      ) : (
        <Form onSubmit={reset}>
          <EmailField />
          <NewPassword label={t('guest.password.new')} />
          <SubmitButton>{t(`${texts}.submit`)}</SubmitButton>
          {!signedIn && (
            <div className={centredLinks}>
              <StepLink step={LOGIN}>{t('guest.back_to_login')}</StepLink>
              <StepLink step={{ name: 'remind' }}>{t('guest.reset.new_link')}</StepLink>
            </div>
          )}
        </Form>
      )}
      {signedIn && !page && <StillSignedIn />}
    </>
  );
}
