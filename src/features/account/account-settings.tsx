import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { User } from '#contract/schemas/people.ts';
import { Card } from '#ui/card.tsx';
import { FormSelect } from '../forms/choices.tsx';
import { FormField, type FormValues } from '../forms/form.tsx';
import { SettingsForm } from '../forms/settings-form.tsx';
import { useHost, useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import { LanguageField } from '../people/person-fields.tsx';
import { AccountPage } from './account-page.tsx';

function PrimaryUserField({ id }: { id: number }): ReactElement | null {
  const t = useText();
  const query = { filter: `status eq active or id eq ${id}`, sort: 'name', limit: LIMITS.pageSize.max };
  const users = useWatched<{ resources: User[] }>({ section: 'users', path: '/users', query }).data.value?.resources;
  const role = users?.find((user) => user.id === id)?.role.id;
  const administrators = users?.filter((user) => user.role.id === role && !user.group);
  if (!administrators?.length) return null;
  const options = administrators.map((user) => ({
    value: String(user.id),
    label: `${user.first_name} ${user.last_name} (${user.email})`,
  }));
  return (
    <FormSelect
      label={t('account.primary_user')}
      hint={t('account.primary_hint')}
      name="primary_user"
      initial={String(id)}
      options={options}
    />
  );
}

export function AccountSettings(): ReactElement {
  const { call, session } = useHost().client;
  const t = useText();

  async function save({ primary_user, ...values }: FormValues): Promise<void> {
    await call('/account', {
      method: 'PUT',
      body: { ...values, primary_user: primary_user ? Number(primary_user) : undefined },
    });
    await session.refresh();
  }
  return (
    <AccountPage title="shell.settings.account">
      {(account) => (
        <Card title={t('account.general')}>
          <SettingsForm readonly={!session.can('edit_settings')} onSave={save}>
            <FormField
              label={t('account.company_name')}
              name="company_name"
              defaultValue={account.company_name}
              required
            />
            <LanguageField initial={account.language} hint={t('account.language_hint')} />
            {session.can('view_users') && <PrimaryUserField id={account.primary_user} />}
          </SettingsForm>
        </Card>
      )}
    </AccountPage>
  );
}
