import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ChildAccount } from '#contract/schemas/account.ts';
import { FormCheckbox, FormSelect } from '#features/kit/forms/choices.tsx';
import { FormField } from '#features/kit/forms/form.tsx';
import { SettingsForm } from '#features/kit/forms/settings-form.tsx';
import { useItemEdits } from '#features/kit/forms/use-edits.ts';
import { useIdentity, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { ItemPage } from '#features/kit/table/item-page.tsx';
import { Card } from '#ui/card.tsx';
import * as css from './customers.css.ts';
import { UsageFigures } from './figures.tsx';
import { LicensesCard } from './licenses.tsx';
import { PluginFields } from './plugin-fields.tsx';
import { QuotaField, quotaOf, quotaText } from './quota-field.tsx';
import { customersSection, StatusBadges } from './section.tsx';

function Details({ item }: { item: ChildAccount }): ReactElement {
  const t = useText();
  const query = { filter: `kind eq reseller and id ne ${item.id}`, sort: 'company_name', limit: LIMITS.pageSize.max };
  const resellers =
    useWatched<{ resources: ChildAccount[] }>({ section: 'childAccounts', path: '/childAccounts', query }).data.value
      ?.resources ?? [];
  const parents = new Map(
    [item.parent_account, useIdentity().account, ...resellers].map(({ id, company_name }) => [
      String(id),
      company_name,
    ]),
  );
  const primary = item.primary_user;

  const edits = useItemEdits({
    section: 'childAccounts',
    item,
    valuesOf: ({ company_name, reseller, plugins, parent_account, storage_quota }) => ({
      company_name,
      reseller,
      plugins,
      storage_quota: quotaText(storage_quota),
      parent_account: String(parent_account.id),
    }),
    bodyOf: ({ parent_account, storage_quota, ...changes }) => ({
      ...changes,
      storage_quota: quotaOf(storage_quota),
      parent_account: parent_account && Number(parent_account),
    }),
  });
  return (
    <>
      <dl className={css.figures}>
        <UsageFigures of={item} />
      </dl>
      <LicensesCard customer={item} />
      <Card
        title={t('editing.page.general')}
        text={
          primary
            ? `${t('customers.primary_user')}: ${`${primary.first_name} ${primary.last_name}`.trim()}, ${primary.email}`
            : undefined
        }
      >
        <SettingsForm edits={edits}>
          <FormField label={t('customers.company_name')} name="company_name" required />
          <FormSelect
            label={t('customers.parent')}
            hint={t('customers.parent_hint')}
            name="parent_account"
            options={[...parents].map(([value, label]) => ({ value, label }))}
          />
          <QuotaField trial={item.trial_quota} />
          <FormCheckbox name="reseller">{t('customers.is_reseller')}</FormCheckbox>
          <PluginFields />
        </SettingsForm>
      </Card>
    </>
  );
}

export function CustomerPage({ id }: { id: number }): ReactElement {
  return <ItemPage section={customersSection} id={id} Badges={StatusBadges} Body={Details} />;
}
