import { BellRing, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { DURATION_PARTS } from '#contract/alerts.ts';
import type { Alert } from '#contract/schemas/alert.ts';
import { WEEK, weekdayName } from '#domain/weekdays.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { confirming } from '#features/kit/operations/confirming.tsx';
import { addButton } from '#features/kit/table/add-button.tsx';
import { OpeningCell, TextCell } from '#features/kit/table/cells.tsx';
import { EDIT } from '#features/kit/table/edit-action.ts';
import type { Section } from '#features/kit/table/section.ts';
import { useTable } from '#features/kit/table/table.ts';
import { AlertDialog } from './alert-dialog.tsx';

interface Props {
  item: Alert;
}

function NameCell({ item }: Props): ReactElement {
  return useTable().can('edit_alerts') && !item.locked ? (
    <OpeningCell item={item} Dialog={AlertDialog} />
  ) : (
    <TextCell text={item.name} />
  );
}

function TypeCell({ item: { type, offline_duration } }: Props): ReactElement {
  const language = useHost().language.value;
  const parts = DURATION_PARTS.filter((unit) => offline_duration[unit] > 0).map((unit) =>
    offline_duration[unit].toLocaleString(language, { style: 'unit', unit: unit.slice(0, -1), unitDisplay: 'short' }),
  );
  return (
    <TextCell
      text={useText()(type === 'device_offline' ? 'alerts.types.device_offline' : `alerts.kinds.${type}`, {
        duration: parts.join(' '),
      })}
    />
  );
}

function DaysCell({ item: { type, days, expected_offline } }: Props): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  if (type !== 'device_offline') return <TextCell text="" />;
  const names = days.map((day) => weekdayName(language, day, 'short'));
  const unbroken = days.length > 2 && days.every((day, index) => day === (days[0] ?? 0) + index);
  const when =
    days.length === WEEK.length ? t('alerts.every_day') : unbroken ? `${names[0]}–${names.at(-1)}` : names.join(', ');
  return <TextCell text={expected_offline ? t('alerts.except', { days: when, ...expected_offline }) : when} />;
}

function DevicesCell({ item: { type, devices } }: Props): ReactElement {
  const t = useText();
  if (type !== 'device_offline') return <TextCell text="" />;
  return <TextCell text={devices ? t('table.selected', { count: devices.length }) : t('alerts.all_devices')} />;
}

function WaysCell({ item }: Props): ReactElement {
  const t = useText();
  return <TextCell text={item.notification_types.map((way) => t(`alerts.by.${way}`)).join(', ')} />;
}

export const alertsSection: Section<Alert> = {
  name: 'alerts',
  path: '/alerts',
  icon: BellRing,
  texts: {
    title: 'shell.settings.alerts',
    count: 'alerts.count',
    search: 'alerts.search',
    emptyTitle: 'alerts.empty',
    emptyText: 'alerts.empty_text',
  },
  label: (item) => item.name,
  sorting: { id: 'name', desc: false },
  alsoOn: ['users'],
  columns: [
    { id: 'name', label: 'table.name', width: 170, sortable: true, Cell: NameCell },
    { id: 'type', label: 'alerts.type', width: 160, Cell: TypeCell },
    { id: 'days', label: 'alerts.days', width: 210, Cell: DaysCell },
    { id: 'devices', label: 'shell.pages.devices', width: 110, Cell: DevicesCell },
    {
      id: 'users',
      label: 'alerts.users',
      width: 135,
      Cell: ({ item }) => <TextCell text={item.users.map(({ name }) => name).join(', ')} />,
    },
    { id: 'notification_types', label: 'alerts.ways', Cell: WaysCell },
  ],
  filterable: [],
  actions: [
    { ...EDIT, permission: 'edit_alerts', Dialog: AlertDialog, available: ({ item }) => item?.locked === false },
    confirming<Alert>({
      label: 'common.delete',
      text: 'alerts.delete_text',
      icon: Trash2,
      group: 'danger',
      permission: 'delete_alerts',
      operation: 'delete',
      available: ({ item }) => !item?.locked,
    }),
  ],
  Summary: TypeCell,
  Add: addButton('alerts.new', 'add_alerts', AlertDialog),
};
