import { Building2, CirclePause, CirclePlay, KeyRound, LogIn, Mail } from 'lucide';
import type { ReactElement } from 'react';
import type { ChildAccount } from '#contract/schemas/account.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { isInPerson } from '#features/kit/host/in-person.ts';
import { confirming } from '#features/kit/operations/confirming.tsx';
import { addButton } from '#features/kit/table/add-button.tsx';
import { LinkCell, TextCell, TimestampCell } from '#features/kit/table/cells.tsx';
import { editAction } from '#features/kit/table/edit-action.ts';
import type { Section } from '#features/kit/table/section.ts';
import { sizeText } from '#features/kit/table/size-text.ts';
import { Badge } from '#ui/badge.tsx';
import { offboardingActions } from '../offboarding/actions.tsx';
import { InviteAgainDialog, NewCustomerDialog } from './dialogs.tsx';
import { LicensesDialog } from './licenses.tsx';
import { switchAccount } from './switching.ts';

interface Props {
  item: ChildAccount;
}

export function StatusBadges({ item }: Props): ReactElement {
  const t = useText();
  const state = item.status === 0 ? 'suspended' : item.primary_user?.invited ? 'invited' : 'active';
  return (
    <>
      <Badge type={({ active: 'active', invited: 'pending', suspended: 'disabled' } as const)[state]}>
        {t(`customers.states.${state}`)}
      </Badge>
      {item.reseller && <Badge>{t('customers.kinds.reseller')}</Badge>}
    </>
  );
}

function Share({
  total,
  part,
  text,
}: {
  total: number;
  part: number;
  text: 'customers.online' | 'customers.free';
}): ReactElement {
  const note = useText()(text, { number: part });
  return <TextCell text={total > 0 ? `${total.toLocaleString(useHost().language.value)} · ${note}` : ''} />;
}

const one = { group: 'edit', available: ({ item }: { item?: ChildAccount }) => item !== undefined } as const;

export const customersSection: Section<ChildAccount> = {
  name: 'childAccounts',
  path: '/childAccounts',
  icon: Building2,
  texts: {
    title: 'shell.pages.customers',
    count: 'customers.count',
    search: 'customers.search',
    emptyTitle: 'customers.empty',
    emptyText: 'customers.empty_text',
  },
  label: (item) => (item as ChildAccount).company_name,
  sorting: { id: 'company_name', desc: false },
  columns: [
    {
      id: 'company_name',
      label: 'customers.company_name',
      width: 210,
      sortable: true,
      Cell: ({ item }) => (
        <LinkCell to={{ name: 'page', section: 'childAccounts', id: item.id }} text={item.company_name} />
      ),
    },
    { id: 'status', label: 'customers.status', width: 150, sortable: true, Cell: StatusBadges },
    {
      id: 'devices',
      label: 'customers.devices',
      width: 150,
      Cell: ({ item }) => <Share total={item.devices} part={item.online} text="customers.online" />,
    },
    {
      id: 'licenses',
      label: 'customers.licenses',
      width: 150,
      Cell: ({ item }) => <Share total={item.licenses} part={item.free_licenses} text="customers.free" />,
    },
    {
      id: 'next_license_end',
      label: 'customers.next_end',
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.next_license_end ?? ''} />,
    },
    {
      id: 'storage',
      label: 'customers.storage',
      Cell: ({ item }) => <TextCell text={sizeText(item.storage, useHost().language.value)} />,
    },
    {
      id: 'primary_user',
      label: 'customers.primary_user',
      width: 220,
      Cell: ({ item }) => <TextCell text={item.primary_user?.email} />,
    },
    {
      id: 'parent_account',
      label: 'customers.parent',
      width: 200,
      Cell: ({ item }) => <TextCell text={item.parent_account.company_name} />,
    },
    {
      id: 'external_id',
      label: 'customers.external_id',
      Cell: ({ item }) => <TextCell text={item.external_id ?? ''} />,
    },
    {
      id: 'created_at',
      label: 'customers.since',
      width: 160,
      sortable: true,
      Cell: ({ item }) => <TimestampCell instant={item.created_at} />,
    },
  ],
  filterable: [
    { id: 'company_name', label: 'customers.company_name', kind: 'text' },
    {
      id: 'status',
      label: 'customers.status',
      kind: { choices: { active: 'customers.states.active', suspended: 'customers.states.suspended' } },
    },
    {
      id: 'kind',
      label: 'customers.kind',
      kind: { choices: { customer: 'customers.kinds.customer', reseller: 'customers.kinds.reseller' } },
    },
    { id: 'next_license_end', label: 'customers.next_end', kind: 'instant' },
  ],
  actions: [
    {
      ...one,
      label: 'customers.enter',
      icon: LogIn,
      available: ({ item }, host) => item?.enterable === true && isInPerson(host),
      run: (host, { item }) => item && switchAccount(host, item.id),
    },
    editAction('childAccounts', 'manage_accounts'),
    { ...one, label: 'customers.licenses', icon: KeyRound, Dialog: LicensesDialog },
    {
      ...one,
      label: 'customers.invite_again',
      icon: Mail,
      available: ({ item }) => item?.primary_user?.invited === true,
      Dialog: InviteAgainDialog,
    },
    confirming({
      label: 'customers.resume',
      text: 'customers.resume_text',
      icon: CirclePlay,
      group: 'edit',
      available: ({ item }) => item?.status !== 1,
      operation: 'patchMulti',
      data: { status: 1 },
    }),
    confirming({
      label: 'customers.suspend',
      text: 'customers.suspend_text',
      icon: CirclePause,
      group: 'danger',
      available: ({ item }) => item?.status !== 0,
      operation: 'patchMulti',
      data: { status: 0 },
    }),
    ...offboardingActions,
  ],
  Summary: StatusBadges,
  Add: addButton('customers.new', 'manage_accounts', NewCustomerDialog),
};
