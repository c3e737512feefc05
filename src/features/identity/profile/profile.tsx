import { computed } from '@preact/signals';
import { type ReactElement, type ReactNode, useId, useMemo, useState } from 'react';
import { textsIn } from '#client/texts.ts';
import { TWOFA_METHODS } from '#contract/guest.ts';
import type { Identity } from '#contract/schemas/auth.ts';
import { createEdits, type Edits } from '#features/kit/forms/edits.ts';
import { Form, type FormValues, SubmitButton } from '#features/kit/forms/form.tsx';
import { LeaveGuard } from '#features/kit/forms/leave-guard.tsx';
import { showToast, useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { muted, row, stack } from '#ui/layout.css.ts';
import { NewPassword } from '../auth/new-password.tsx';
import { EmailPreferenceFields } from '../auth/terms.tsx';
import { LanguageField } from '../people/person-fields.tsx';
import { NameFields } from '../sign-up/details.tsx';
import { CurrentPassword } from './current-password.tsx';
import * as css from './profile.css.ts';
import { TwofaDialog, type TwofaTask } from './twofa-dialog.tsx';

function Section({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className={css.section} part="section" aria-labelledby={id}>
      <div className={css.about}>
        <h2 id={id} className={css.heading} part="section-title">
          {title}
        </h2>
        <p className={muted}>{text}</p>
      </div>
      <div className={css.content}>{children}</div>
    </section>
  );
}

type ProfileValues = Pick<Identity['user'], 'first_name' | 'last_name' | 'language'> &
  Pick<Identity, 'email_preferences'>;

function Details(): ReactElement {
  const host = useHost();
  const t = useText();
  const identity = useIdentity();

  const edits = useMemo((): Edits<ProfileValues> => {
    const { call, session } = host.client;
    return createEdits({
      saved: computed(() => {
        const { user, email_preferences } =
          session.state.value.name === 'signed-in' ? session.state.value.identity : identity;
        return { ...user, email_preferences };
      }),
      refresh: session.refresh,
      store: (body) => call('/profile', { method: 'PUT', body }),
    });
  }, []);

  async function save(): Promise<void> {
    const { language } = edits.value.value;
    const shown = host.setLanguage && language !== edits.saved.value.language;
    await edits.save();
    if (shown) await host.setLanguage?.(language);
    showToast(host, { tone: 'success', title: (shown ? textsIn(language) : t)('profile.saved') });
  }

  return (
    <Section title={t('profile.details')} text={identity.user.email}>
      <Form edits={edits} onSubmit={save}>
        <NameFields />
        {identity.minted && <p className={muted}>{t('profile.minted.name')}</p>}
        <LanguageField hint={t(host.setLanguage ? 'profile.language_hint' : 'profile.mail_language_hint')} />
        <EmailPreferenceFields />
        <div>
          <SubmitButton>{t('common.save')}</SubmitButton>
        </div>
      </Form>
      <LeaveGuard unsaved={edits.dirty.value} />
    </Section>
  );
}

function Password(): ReactElement {
  const host = useHost();
  const t = useText();
  const [changes, setChanges] = useState(0);

  async function change(values: FormValues): Promise<void> {
    await host.client.session.advance('/profile/password', values);
    setChanges(changes + 1);
    showToast(host, { tone: 'success', title: t('profile.password_changed') });
  }

  return (
    <Section title={t('auth.password')} text={t('profile.password_text')}>
      <Form key={changes} onSubmit={change}>
        <CurrentPassword />
        <NewPassword label={t('guest.password.new')} />
        <div>
          <SubmitButton>{t('profile.change_password')}</SubmitButton>
        </div>
      </Form>
    </Section>
  );
}

function SecondFactor(): ReactElement {
  const t = useText();
  const method = useIdentity().user.twofa_method;
  const [task, setTask] = useState<TwofaTask>();
  const tasks: TwofaTask[] = [
    ...TWOFA_METHODS.filter((other) => other !== method).reverse(),
    ...(method ? (['recovery', 'disable'] as const) : []),
  ];

  return (
    <Section title={t('profile.twofa.title')} text={t('profile.twofa.text')}>
      <div>
        <Badge type={method ? 'active' : 'disabled'}>
          {t(method ? `profile.twofa.${method}.on` : 'profile.twofa.off')}
        </Badge>
      </div>
      <div className={row}>
        {tasks.map((name) => (
          <Button key={name} onClick={() => setTask(name)}>
            {t(`profile.twofa.${name}.title`)}
          </Button>
        ))}
      </div>
      {task && <TwofaDialog task={task} onClose={() => setTask(undefined)} />}
    </Section>
  );
}

function SignedInBySite(): ReactElement {
  const t = useText();
  return (
    <Section title={t('profile.minted.title')} text={t('profile.minted.text')}>
      <p>{t('profile.minted.credentials')}</p>
    </Section>
  );
}

export function Profile(): ReactElement {
  const { minted } = useIdentity();
  return (
    <div className={stack}>
      <Details />
      {minted ? (
        <SignedInBySite />
      ) : (
        <>
          <Password />
          <SecondFactor />
        </>
      )}
    </div>
  );
}
