import type { ReactElement } from 'react';
import type { Security as Choices } from '#contract/schemas/account.ts';
import { TESTED_PARAMETER } from '#contract/sign-on.ts';
import { SignOnSettings, Tokens } from '#features/identity/index.ts';
import { FormCheckbox } from '#features/kit/forms/choices.tsx';
import { SettingsForm } from '#features/kit/forms/settings-form.tsx';
import { useEdits } from '#features/kit/forms/use-edits.ts';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import type { PageProps } from '#features/kit/sections/description.ts';
import { Card } from '#ui/card.tsx';
import { muted } from '#ui/layout.css.ts';
import { AccountPage, type WatchedAccount } from './account-page.tsx';

function Switches({ watched, names }: { watched: WatchedAccount; names: (keyof Choices)[] }): ReactElement {
  const { call, session } = useHost().client;
  const t = useText();
  const identity = useIdentity();
  const visiting = identity.home.id !== identity.account.id;
  const edits = useEdits(
    watched,
    ({ resource }) => resource,
    (body) => call('/account/security', { method: 'PUT', body }),
  );
  return (
    <SettingsForm readonly={visiting || identity.minted || !session.can('edit_settings')} edits={edits}>
      {names.map((name) => (
        <FormCheckbox key={name} name={name}>
          {t(`account.${name}`)}
        </FormCheckbox>
      ))}
      {visiting && <p className={muted}>{t('account.own_users_only')}</p>}
      {identity.minted && <p className={muted}>{t('shell.minted')}</p>}
    </SettingsForm>
  );
}

export function Security({ query }: PageProps): ReactElement {
  const t = useText();
  const { role } = useIdentity();
  return (
    <AccountPage title="shell.settings.security">
      {(account, watched) => (
        <>
          <Card title={t('account.twofa')} text={t('account.twofa_text')}>
            <Switches watched={watched} names={['twofa_required']} />
          </Card>
          {account.above.length > 0 && (
            <Card title={t('account.access')} text={t('account.access_text')}>
              <Switches watched={watched} names={account.above.map((who) => `${who}_access` as const)} />
            </Card>
          )}
          <SignOnSettings returned={query.has(TESTED_PARAMETER)} />
          {role.manage_tokens && <Tokens />}
        </>
      )}
    </AccountPage>
  );
}
