import { Monitor } from 'lucide';
import type { ReactElement } from 'react';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Device } from '#contract/schemas/device.ts';
import { DEVICE_FIELDS } from '#features/kit/device-fields/source.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { TagsCell, TextCell, TimestampCell } from '#features/kit/table/cells.tsx';
import type { Column, Filterable, Section } from '#features/kit/table/section.ts';
import { useTable } from '#features/kit/table/table.ts';
import { LazyRegisterDialog } from '../register-devices/lazy-register-dialog.ts';
import { RegisterButton } from '../register-devices/register-button.tsx';
import { deviceActions, deviceTools, FILING } from './actions.ts';
import {
  ChannelCell,
  DeviceNameCell,
  LastConnectedCell,
  LicenseCell,
  RulesCell,
  StatusCell,
  Summary,
  TimersCell,
} from './cells.tsx';

const columns: Column<Device>[] = [
  { id: 'name', label: 'table.name', width: 300, sortable: true, required: true, Cell: DeviceNameCell },
  { id: 'status', label: 'devices.columns.status', width: 138, sortable: true, followsStatus: true, Cell: StatusCell },
  { id: 'tags', label: 'table.tags', spare: true, Cell: TagsCell },
  { id: 'channel', label: 'devices.columns.channel', width: 145, sortable: true, Cell: ChannelCell },
  { id: 'license', label: 'devices.columns.license', width: 180, spare: true, Cell: LicenseCell },
  {
    id: 'address',
    label: 'devices.columns.address',
    width: 230,
    spare: true,
    sortable: true,
    Cell: ({ item }) => <TextCell text={item.address} />,
  },
  {
    id: 'last_connected',
    label: 'devices.columns.last_connected',
    sortable: true,
    followsStatus: true,
    Cell: LastConnectedCell,
  },
  { id: 'media_tag_rules', label: 'devices.columns.media_tag_rules', spare: true, Cell: RulesCell },
  {
    id: 'on_off_timer',
    label: 'devices.columns.on_off_timer',
    width: 180,
    spare: true,
    Cell: ({ item }) => <TimersCell timers={item.on_off_timer} />,
  },
  {
    id: 'reboot_schedule',
    label: 'devices.columns.reboot_schedule',
    spare: true,
    Cell: ({ item }) => <TimersCell timers={item.reboot_schedule} />,
  },
  {
    id: 'platform',
    label: 'devices.columns.platform',
    width: 170,
    sortable: true,
    hidden: true,
    Cell: ({ item }) => <TextCell text={item.platform} />,
  },
  {
    id: 'resolution',
    label: 'devices.columns.resolution',
    hidden: true,
    Cell: ({ item }) => <TextCell text={`${item.width} × ${item.height}`} />,
  },
  {
    id: 'volume',
    label: 'devices.columns.volume',
    hidden: true,
    Cell: ({ item }) => <TextCell text={`${item.volume} %`} />,
  },
  {
    id: 'timezone',
    label: 'devices.columns.timezone',
    hidden: true,
    Cell: ({ item }) => <TextCell text={item.timezone} />,
  },
  {
    id: 'registered_on',
    label: 'devices.columns.registered_on',
    width: 160,
    sortable: true,
    hidden: true,
    Cell: ({ item }) => <TimestampCell instant={item.registered_on} />,
  },
];

const filterable: Filterable[] = [
  { id: 'name', label: 'table.name', kind: 'text' },
  {
    id: 'status',
    label: 'devices.columns.status',
    kind: { choices: { offline: 'devices.status.offline', online: 'devices.status.online' } },
  },
  { id: 'playback', label: 'devices.playback', kind: { choices: { faulty: 'devices.faulty' } } },
  { id: 'tags', label: 'table.tags', kind: 'text', suggest: 'tags' },
  { id: 'channel', label: 'devices.columns.channel', kind: 'text', suggest: 'channels' },
  { id: 'channel_id', label: 'devices.columns.channel_id', kind: 'number' },
  { id: 'license', label: 'devices.columns.license', kind: 'text' },
  {
    id: 'license_status',
    label: 'devices.license_status.title',
    kind: { choices: { expired: 'devices.license_status.expired', active: 'devices.license_status.active' } },
  },
  { id: 'address', label: 'devices.columns.address', kind: 'text' },
  { id: 'last_connected', label: 'devices.columns.last_connected', kind: 'instant' },
  { id: 'platform', label: 'devices.columns.platform', kind: 'text' },
  { id: 'volume', label: 'devices.columns.volume', kind: 'number' },
  { id: 'timezone', label: 'devices.columns.timezone', kind: 'text' },
  { id: 'registered_on', label: 'devices.columns.registered_on', kind: 'instant' },
];

function Add(): ReactElement {
  const { folder, open, close } = useTable();
  return <RegisterButton onClick={() => open(<LazyRegisterDialog folder={folder.value?.id} onClose={close} />)} />;
}

export const devicesSection: Section<Device> = {
  name: 'devices',
  path: '/devices',
  icon: Monitor,
  texts: {
    title: 'devices.title',
    count: 'devices.count',
    search: 'devices.search',
    emptyTitle: 'devices.empty.title',
    emptyText: 'devices.empty.text',
    deleteNote: 'devices.delete_note',
  },
  label: (item) => item.name,
  filing: FILING,
  columns,
  own: {
    source: DEVICE_FIELDS,
    column: ({ key, name }) => ({
      id: FIELD_COLUMN + key,
      label: 'devices.actions.fields',
      title: name,
      sortable: true,
      hidden: true,
      Cell: ({ item }) => <TextCell text={item.fields[key]} />,
    }),
  },
  views: {
    gallery: onDemand(() => import('../device-wall/wall.tsx').then((module) => module.DeviceWall), ['views']),
    map: onDemand(() => import('../device-map/device-map.tsx').then((module) => module.DeviceMap), ['views']),
  },
  filterable,
  actions: deviceActions,
  tools: deviceTools,
  Summary,
  Add,
};
