import type { ReactElement } from 'react';
import type { User } from '#contract/schemas/people.ts';
import { Card } from '#ui/card.tsx';
import { SettingsForm } from '../forms/settings-form.tsx';
import { useHost, useText } from '../host/host.ts';
import { saveItem } from '../operations/save-item.ts';
import { ItemPage } from '../resource-table/item-page.tsx';
import { LanguageField, PersonFields } from './person-fields.tsx';
import { StandingFields, userChangeOf } from './standing-fields.tsx';
import { UserBadges, usersSection } from './users.tsx';

function Details({ item }: { item: User }): ReactElement {
  const host = useHost();
  const t = useText();
  return (
    <Card title={t('editing.page.general')} text={t(item.twofa ? 'people.twofa_on' : 'people.twofa_off')}>
      {/* The actions above change these too, and the form must not put the old ones back. */}
      <SettingsForm
        key={`${item.role.id} ${item.group?.id}`}
        onSave={(values) => saveItem(host, 'users', item.id, userChangeOf(values))}
      >
        <PersonFields user={item} />
        <LanguageField initial={item.language} />
        <StandingFields user={item} />
      </SettingsForm>
    </Card>
  );
}

export function UserPage({ id }: { id: number }): ReactElement {
  return <ItemPage section={usersSection} id={id} Badges={UserBadges} Body={Details} />;
}
