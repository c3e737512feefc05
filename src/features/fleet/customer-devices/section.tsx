import { LogIn, Monitor } from 'lucide';
import type { ReactElement } from 'react';
import type { CustomerDevice } from '#contract/schemas/device.ts';
import { type Host, useText } from '#features/kit/host/host.ts';
import { isInPerson } from '#features/kit/host/in-person.ts';
import { exportAction } from '#features/kit/sheets/actions.ts';
import { name as nameCell } from '#features/kit/table/cells.css.ts';
import { KeyCell, RelatedCell, TextCell, TimestampCell } from '#features/kit/table/cells.tsx';
import type { Section } from '#features/kit/table/section.ts';
import { switchAccount } from '#features/tenancy/index.ts';
import { LastConnectedCell, StatusCell } from '../devices/cells.tsx';

interface Props {
  item: CustomerDevice;
}

/** What keeps a screen that may be online from playing. */
function ProblemCell({ item: { license, paired, content_fault } }: Props): ReactElement {
  const t = useText();
  const licensed = license && (!license.valid_until || Date.parse(license.valid_until) > Date.now());
  const fault = paired && content_fault && t(`devices.troubles.${content_fault}`);
  return <TextCell text={licensed ? fault || '' : t('customers.all_devices.unlicensed')} />;
}

function Summary({ item }: Props): ReactElement {
  return (
    <>
      <StatusCell item={item} />
      <TextCell text={item.customer.company_name} quiet />
    </>
  );
}

function openInCustomer(host: Host, { id, customer }: CustomerDevice): void {
  const mayEdit = host.client.session.can('edit_devices');
  switchAccount(host, customer.id, mayEdit ? { name: 'device', id } : { name: 'devices', filter: `id eq ${id}` });
}

export const customerDevicesSection: Section<CustomerDevice> = {
  name: 'customerDevices',
  path: '/reseller/devices',
  icon: Monitor,
  texts: {
    title: 'shell.pages.customer_devices',
    count: 'devices.count',
    search: 'customers.all_devices.search',
    emptyTitle: 'customers.all_devices.empty',
    emptyText: 'customers.all_devices.empty_text',
  },
  label: (item) => item.name,
  alsoOn: ['childAccounts'],
  columns: [
    {
      id: 'name',
      label: 'table.name',
      width: 220,
      sortable: true,
      required: true,
      Cell: ({ item }) => <span className={nameCell}>{item.name}</span>,
    },
    {
      id: 'customer',
      label: 'customers.kinds.customer',
      width: 200,
      sortable: true,
      Cell: ({ item: { customer } }) => (
        <RelatedCell section="childAccounts" id={customer.id} permission="manage_accounts">
          <TextCell text={customer.company_name} />
        </RelatedCell>
      ),
    },
    { id: 'status', label: 'devices.columns.status', width: 120, sortable: true, Cell: StatusCell },
    { id: 'problem', label: 'customers.all_devices.problem', width: 200, Cell: ProblemCell },
    {
      id: 'last_connected',
      label: 'devices.columns.last_connected',
      width: 160,
      sortable: true,
      Cell: LastConnectedCell,
    },
    {
      id: 'channel',
      label: 'devices.columns.channel',
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.channel?.name} />,
    },
    {
      id: 'address',
      label: 'devices.columns.address',
      width: 230,
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.address} />,
    },
    {
      id: 'platform',
      label: 'devices.columns.platform',
      width: 170,
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.platform} />,
    },
    {
      id: 'license',
      label: 'devices.columns.license',
      width: 180,
      hidden: true,
      Cell: ({ item }) => <KeyCell text={item.license?.key} />,
    },
    {
      id: 'customer_external_id',
      label: 'customers.external_id',
      hidden: true,
      Cell: ({ item }) => <TextCell text={item.customer.external_id} />,
    },
    {
      id: 'registered_on',
      label: 'devices.columns.registered_on',
      width: 160,
      sortable: true,
      hidden: true,
      Cell: ({ item }) => <TimestampCell instant={item.registered_on} />,
    },
  ],
  filterable: [
    { id: 'customer', label: 'customers.kinds.customer', kind: 'text' },
    { id: 'name', label: 'table.name', kind: 'text' },
    {
      id: 'status',
      label: 'devices.columns.status',
      kind: { choices: { offline: 'devices.status.offline', online: 'devices.status.online' } },
    },
    { id: 'last_connected', label: 'devices.columns.last_connected', kind: 'instant' },
    { id: 'channel', label: 'devices.columns.channel', kind: 'text' },
    {
      id: 'license_status',
      label: 'devices.license_status.title',
      kind: { choices: { expired: 'devices.license_status.expired', active: 'devices.license_status.active' } },
    },
    { id: 'address', label: 'devices.columns.address', kind: 'text' },
    { id: 'platform', label: 'devices.columns.platform', kind: 'text' },
    { id: 'registered_on', label: 'devices.columns.registered_on', kind: 'instant' },
  ],
  actions: [
    {
      label: 'customers.all_devices.open',
      icon: LogIn,
      group: 'edit',
      available: ({ item }, host) => item?.customer.enterable === true && isInPerson(host),
      run: (host, { item }) => item && openInCustomer(host, item),
    },
    { ...exportAction<CustomerDevice>(), quick: true },
  ],
  tools: [exportAction()],
  Summary,
};
