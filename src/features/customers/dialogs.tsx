import { type ReactElement, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ChildAccount, Overview } from '#contract/schemas/account.ts';
import { muted } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { FormCheckbox } from '../forms/choices.tsx';
import { FormField, type FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { showToast, useHost, useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import { TermsFields, termsOf } from '../licenses/terms.tsx';
import { saveItem } from '../operations/save-item.ts';
import { LanguageField, PersonFields } from '../people/person-fields.tsx';
import type { ActionProps } from '../resource-table/section.ts';
import { customerOf, PluginFields } from './plugin-fields.tsx';

export function NewCustomerDialog({ onClose }: { onClose(): void }): ReactElement {
  const host = useHost();
  const t = useText();
  async function create(values: FormValues): Promise<void> {
    await saveItem(host, 'childAccounts', undefined, customerOf(values));
    showToast(host, { tone: 'success', title: t('people.invited', { email: values.email ?? '' }) });
  }
  return (
    <FormDialog title={t('customers.new')} submitLabel={t('customers.create')} onSubmit={create} onClose={onClose}>
      <FormField label={t('customers.company_name')} name="company_name" autoComplete="off" required autoFocus />
      <FormCheckbox name="reseller">{t('customers.is_reseller')}</FormCheckbox>
      <PluginFields />
      <p className={muted}>{t('customers.primary_text')}</p>
      <PersonFields />
      <LanguageField initial={host.language.value} />
    </FormDialog>
  );
}

export function LicensesDialog({ target, onClose }: Omit<ActionProps<ChildAccount>, 'section'>): ReactElement {
  const host = useHost();
  const t = useText();
  const customer = target.item as ChildAccount;
  const [way, setWay] = useState<'give' | 'take'>('give');
  const stock = useWatched<Overview>({ section: 'childAccounts', path: '/reseller/overview' }).data.value?.stock;
  const issuing = way === 'give' && stock === null;

  async function move(values: FormValues): Promise<void> {
    const body = { count: Number(values.count), ...(issuing && termsOf(values)) };
    await host.client.post(`/childAccounts/${customer.id}/licenses${way === 'take' ? '/return' : ''}`, body);
    showToast(host, { tone: 'success', title: t('table.toasts.saved') });
  }
  const free = way === 'take' ? customer.free_licenses : stock;
  return (
    <FormDialog title={t('customers.licenses')} submitLabel={t(`customers.${way}`)} onSubmit={move} onClose={onClose}>
      <p className={muted}>{customer.company_name}</p>
      <Segmented
        label={t('customers.licenses')}
        options={(['give', 'take'] as const).map((value) => ({ value, label: t(`customers.${value}`) }))}
        value={way}
        onPress={setWay}
      />
      <FormField
        label={t('customers.amount')}
        hint={
          typeof free === 'number' &&
          t(free === 0 && way === 'give' ? 'customers.none_to_give' : `customers.${way}_hint`, { number: free })
        }
        name="count"
        type="number"
        min={1}
        max={LIMITS.licensesAtOnce}
        defaultValue="1"
        required
        autoFocus
      />
      {issuing && <TermsFields />}
    </FormDialog>
  );
}
