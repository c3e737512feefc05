import { CalendarCheck, CalendarX, KeyRound } from 'lucide';
import type { ReactElement } from 'react';
import type { License } from '#contract/schemas/license.ts';
import { type Host, useText } from '#features/kit/host/host.ts';
import { confirming } from '#features/kit/operations/confirming.tsx';
import { StorageMeter } from '#features/kit/storage/storage-meter.tsx';
import { LinkCell, TagsCell, TextCell } from '#features/kit/table/cells.tsx';
import { editAction } from '#features/kit/table/edit-action.ts';
import type { Section } from '#features/kit/table/section.ts';
import { Badge } from '#ui/badge.tsx';
import { RenewDialog } from './renew-dialog.tsx';

interface Props {
  item: License;
}

export function LicenseBadges({ item }: Props): ReactElement {
  return (
    <Badge type={item.status ? 'active' : 'disabled'}>
      {useText()(item.status ? 'licenses.active' : 'licenses.expired')}
    </Badge>
  );
}

function isOwner(_: unknown, { client }: Host): boolean {
  const state = client.session.state.value;
  return state.name === 'signed-in' && state.identity.home.owner;
}

const owners = { quick: true, permission: 'manage_accounts', available: isOwner } as const;

export const licensesSection: Section<License> = {
  name: 'licenses',
  path: '/licenses',
  icon: KeyRound,
  texts: {
    title: 'shell.settings.subscriptions',
    count: 'licenses.count',
    search: 'licenses.search',
    emptyTitle: 'licenses.empty',
    emptyText: 'licenses.empty_text',
  },
  label: (item) => (item as License).key,
  sorting: { id: 'valid_until', desc: false },
  alsoOn: ['devices'],
  columns: [
    {
      id: 'key',
      label: 'licenses.key',
      width: 220,
      sortable: true,
      Cell: ({ item }) => (
        <LinkCell to={{ name: 'page', section: 'licenses', id: item.id }} permission="edit_devices" text={item.key} />
      ),
    },
    {
      id: 'type',
      label: 'licenses.type',
      sortable: true,
      Cell: ({ item }) => <TextCell text={useText()(item.type === 1 ? 'licenses.trial' : 'licenses.standard')} />,
    },
    {
      id: 'additional',
      label: 'licenses.additional',
      Cell: ({ item }) => (
        <TextCell text={item.additional.includes('analytics') ? useText()('licenses.analytics') : ''} />
      ),
    },
    {
      id: 'valid_until',
      label: 'licenses.valid_until',
      width: 160,
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.last_day ?? ''} />,
    },
    { id: 'status', label: 'licenses.status', Cell: LicenseBadges },
    { id: 'device', label: 'licenses.device', width: 240, Cell: ({ item }) => <TextCell text={item.device?.name} /> },
    { id: 'tags', label: 'table.tags', width: 180, Cell: TagsCell },
  ],
  filterable: [
    {
      id: 'status',
      label: 'licenses.status',
      kind: { choices: { active: 'licenses.active', expired: 'licenses.expired' } },
    },
    {
      id: 'type',
      label: 'licenses.type',
      kind: { choices: { trial: 'licenses.trial', standard: 'licenses.standard' } },
    },
    { id: 'valid_until', label: 'licenses.valid_until', kind: 'instant' },
    { id: 'tags', label: 'table.tags', kind: 'text', suggest: 'tags' },
  ],
  actions: [
    editAction('licenses', 'edit_devices'),
    { ...owners, label: 'licenses.renew', icon: CalendarCheck, group: 'edit', Dialog: RenewDialog },
    confirming({
      ...owners,
      label: 'licenses.expire',
      text: 'licenses.expire_text',
      icon: CalendarX,
      group: 'danger',
      operation: 'expire',
    }),
  ],
  Summary: LicenseBadges,
  Above: StorageMeter,
};
