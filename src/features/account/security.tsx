import type { ReactElement } from 'react';
import type { AccountResource, Security as Choices } from '#contract/schemas/account.ts';
import { Card } from '#ui/card.tsx';
import { muted } from '#ui/layout.css.ts';
import { FormCheckbox } from '../forms/choices.tsx';
import type { FormValues } from '../forms/form.tsx';
import { SettingsForm } from '../forms/settings-form.tsx';
import { useHost, useIdentity, useText } from '../host/host.ts';
import { SignOnSettings } from '../sign-on/sign-on-settings.tsx';
import { Tokens } from '../tokens/tokens.tsx';
import { AccountPage } from './account-page.tsx';

function Switches({ account, names }: { account: AccountResource; names: (keyof Choices)[] }): ReactElement {
  const { call, session } = useHost().client;
  const t = useText();
  const identity = useIdentity();
  const visiting = identity.home.id !== identity.account.id;
  const save = (values: FormValues): Promise<unknown> =>
    call('/account/security', { method: 'PUT', body: Object.fromEntries(names.map((name) => [name, name in values])) });
  return (
    <SettingsForm readonly={visiting || !session.can('edit_settings')} onSave={save}>
      {names.map((name) => (
        <FormCheckbox key={name} name={name} defaultChecked={account[name]}>
          {t(`account.${name}`)}
        </FormCheckbox>
      ))}
      {visiting && <p className={muted}>{t('account.own_users_only')}</p>}
    </SettingsForm>
  );
}

/** With `tested`, the browser has just come back from a test of single sign-on. */
export function Security({ tested }: { tested: boolean }): ReactElement {
  const t = useText();
  const { role } = useIdentity();
  return (
    <AccountPage title="shell.settings.security">
      {(account) => (
        <>
          <Card title={t('account.twofa')} text={t('account.twofa_text')}>
            <Switches account={account} names={['twofa_required']} />
          </Card>
          {account.above.length > 0 && (
            <Card title={t('account.access')} text={t('account.access_text')}>
              <Switches account={account} names={account.above.map((who) => `${who}_access` as const)} />
            </Card>
          )}
          <SignOnSettings returned={tested} />
          {role.manage_tokens && <Tokens />}
        </>
      )}
    </AccountPage>
  );
}
