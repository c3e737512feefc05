import type { ReactElement } from 'react';
import { ApiError } from '#client/api-error.ts';
import { TRIAL_DAYS } from '#contract/constants.ts';
import type { Challenge } from '#contract/schemas/guest.ts';
import { Form, type FormValues, SubmitButton } from '#features/kit/forms/form.tsx';
import { LOGIN } from '#features/kit/host/guest-steps.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { visuallyHidden } from '#ui/layout.css.ts';
import { explainBy } from '../auth/failures.ts';
import { GuestHeading, StepLink } from '../auth/guest-card.tsx';
import { EmailField } from '../auth/login.tsx';
import { Providers } from '../auth/providers.tsx';
import { LegalLinks } from '../auth/terms.tsx';
import { solve } from './proof-of-work.ts';
import { recaptchaToken } from './recaptcha.ts';

const explainRegistration = explainBy({
  400: 'common.errors.validation_failed',
  404: 'auth.register.error',
  422: 'guest.register.email_taken',
});

/** Fields that people never see and that bots fill in. */
function Honeypots(): ReactElement {
  return (
    <div className={visuallyHidden} inert>
      <input name="signup" tabIndex={-1} autoComplete="off" />
      <input name="message" tabIndex={-1} autoComplete="off" />
    </div>
  );
}

export function InitialStage(): ReactElement {
  const { client } = useHost();
  const { branding, options, advance } = client.session;
  const t = useText();

  async function proveHuman(): Promise<string> {
    const recaptcha = options.value?.recaptcha;
    if (!recaptcha) return solve(await client.call<Challenge>('/auth/captcha'));
    return recaptchaToken(recaptcha).catch(() => {
      throw new ApiError(400, { code: 'captcha_blocked', message: t('guest.register.captcha_blocked') });
    });
  }

  async function register(values: FormValues): Promise<void> {
    await advance('/auth/register', {
      ...values,
      uuid: branding.value?.uuid,
      'g-recaptcha-response': await proveHuman(),
    });
  }

  return (
    <>
      <GuestHeading title={t('guest.register.title')}>
        {options.value?.registration && t('guest.register.text', { count: TRIAL_DAYS })}
      </GuestHeading>
      {options.value?.registration ? (
        <Form onSubmit={register} explain={explainRegistration}>
          <EmailField />
          <Honeypots />
          <SubmitButton>{t('guest.register.submit')}</SubmitButton>
          <Providers intent="register" />
          <LegalLinks centred />
        </Form>
      ) : (
        <Alert tone="info">{t('auth.register.error')}</Alert>
      )}
      <StepLink step={LOGIN}>{t('guest.register.have_account')}</StepLink>
    </>
  );
}
