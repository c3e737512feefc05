import type { ReactElement } from 'react';
import type { ChildAccount } from '#contract/schemas/account.ts';
import { LanguageField, PersonFields } from '#features/identity/index.ts';
import { FormCheckbox } from '#features/kit/forms/choices.tsx';
import { FormField, type FormValues } from '#features/kit/forms/form.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { useItemEdits } from '#features/kit/forms/use-edits.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { showInvited } from '#features/kit/mail/invited.ts';
import { NoMailWarning } from '#features/kit/mail/no-mail.tsx';
import { returnPageOf } from '#features/kit/mail/return-page.ts';
import { saveItem } from '#features/kit/operations/save-item.ts';
import type { ActionProps } from '#features/kit/table/section.ts';
import { muted } from '#ui/layout.css.ts';
import { customerOf, PluginFields } from './plugin-fields.tsx';
import { QuotaField, quotaOf } from './quota-field.tsx';

export function NewCustomerDialog({ onClose }: { onClose(): void }): ReactElement {
  const host = useHost();
  const t = useText();
  async function create(values: FormValues): Promise<void> {
    await saveItem(host, 'childAccounts', undefined, {
      ...customerOf(values),
      storage_quota: quotaOf(values.storage_quota),
      ...returnPageOf(host),
    });
    showInvited(host, values.email ?? '');
  }
  return (
    <FormDialog title={t('customers.new')} submitLabel={t('customers.create')} onSubmit={create} onClose={onClose}>
      <NoMailWarning />
      <FormField label={t('customers.company_name')} name="company_name" autoComplete="off" required autoFocus />
      <QuotaField />
      <FormCheckbox name="reseller">{t('customers.is_reseller')}</FormCheckbox>
      <PluginFields />
      <p className={muted}>{t('customers.primary_text')}</p>
      <PersonFields />
      <LanguageField initial={host.language.value} />
    </FormDialog>
  );
}

export function InviteAgainDialog({ target, onClose }: ActionProps<ChildAccount>): ReactElement {
  const host = useHost();
  const t = useText();
  const customer = target.item as ChildAccount;
  const edits = useItemEdits({
    section: 'childAccounts',
    item: customer,
    valuesOf: ({ primary_user: user }) => ({
      email: user?.email ?? '',
      first_name: user?.first_name ?? '',
      last_name: user?.last_name ?? '',
    }),
  });
  // An invitation goes out also when nothing was changed, and to the address that the form shows.
  async function invite(): Promise<void> {
    await host.client.post(`/childAccounts/${customer.id}/invitation`, { ...edits.value.value, ...returnPageOf(host) });
    showInvited(host, edits.value.value.email);
  }
  return (
    <FormDialog
      title={t('customers.invite_again')}
      submitLabel={t('customers.invite')}
      edits={edits}
      onSubmit={invite}
      onClose={onClose}
    >
      <NoMailWarning />
      <p className={muted}>{customer.company_name}</p>
      <p>{t('customers.invite_again_text')}</p>
      <PersonFields />
    </FormDialog>
  );
}
