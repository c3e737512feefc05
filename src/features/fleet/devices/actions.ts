import {
  AlarmClock,
  Braces,
  CalendarSync,
  KeyRound,
  Link2,
  ListChecks,
  MapPin,
  Pencil,
  RotateCcw,
  Siren,
  Tv,
  Unlink2,
  Volume2,
} from 'lucide';
import { type ComponentType, createElement } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import { useHost } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { filingActions } from '#features/kit/operations/filing-actions.ts';
import { exportAction, importAction } from '#features/kit/sheets/actions.ts';
import type { Action, ActionProps } from '#features/kit/table/section.ts';
import { commandActions } from '../device-commands/actions.ts';

export const FILING = { edit: 'edit_devices', delete: 'delete_devices' } as const;

function dialog(name: keyof typeof import('../device-editing/dialogs.tsx')): ComponentType<ActionProps<Device>> {
  return onDemand(() => import('../device-editing/dialogs.tsx').then((module) => module[name]), ['editing']);
}

const { folder, tags, remove } = filingActions<Device>(FILING);
const editing = { group: 'edit', permission: 'edit_devices' } as const;

export const pairAction: Action<Device> = {
  label: 'devices.actions.pair',
  icon: Link2,
  group: 'edit',
  permission: 'register_devices',
  available: ({ item }) => item !== undefined && item.status === 'offline',
  Dialog: dialog('PairDialog'),
};

export const unpairCopiesAction: Action<Device> = {
  label: 'devices.actions.unpair_copies',
  icon: Unlink2,
  group: 'edit',
  permission: 'register_devices',
  available: ({ item }) => item?.duplicated === true,
  Dialog: dialog('UnpairCopiesDialog'),
};

const takeoverAction: Action<Device> = {
  label: 'devices.actions.take_over',
  icon: Siren,
  group: 'command',
  permission: 'send_takeovers',
  available: (_, { TakeoverDialog }) => TakeoverDialog !== undefined,
  Dialog({ target, onClose }) {
    const { TakeoverDialog } = useHost();
    return TakeoverDialog ? createElement(TakeoverDialog, { target, onClose }) : null;
  },
};

function fieldsAction(name: keyof typeof import('../device-editing/field-dialogs.tsx')): Action<Device> {
  const load = async (): Promise<ComponentType<ActionProps<Device>>> =>
    (await import('../device-editing/field-dialogs.tsx'))[name];
  return {
    ...editing,
    label: 'devices.actions.fields',
    icon: Braces,
    Dialog: onDemand(load, ['editing', 'device_fields']),
  };
}

export const deviceActions: Action<Device>[] = [
  {
    ...editing,
    label: 'devices.actions.edit',
    icon: Pencil,
    available: ({ item }) => item !== undefined,
    run: (host, { item }) => item && host.navigate({ name: 'device', id: item.id }),
  },
  folder,
  tags,
  { ...editing, label: 'devices.columns.channel', icon: Tv, quick: true, Dialog: dialog('ChannelDialog') },
  { ...editing, label: 'devices.columns.license', icon: KeyRound, Dialog: dialog('LicenseDialog') },
  { ...editing, label: 'devices.columns.address', icon: MapPin, Dialog: dialog('AddressDialog') },
  fieldsAction('ValuesDialog'),
  { ...editing, label: 'devices.columns.media_tag_rules', icon: ListChecks, Dialog: dialog('RulesDialog') },
  { ...editing, label: 'devices.columns.volume', icon: Volume2, Dialog: dialog('VolumeDialog') },
  { group: 'edit', label: 'devices.columns.on_off_timer', icon: AlarmClock, Dialog: dialog('OnOffTimerDialog') },
  { ...editing, label: 'devices.columns.reboot_schedule', icon: CalendarSync, Dialog: dialog('RebootScheduleDialog') },
  {
    label: 'devices.actions.reset',
    icon: RotateCcw,
    group: 'edit',
    permission: ['edit_devices', 'reset_settings'],
    Dialog: dialog('ResetDialog'),
  },
  pairAction,
  unpairCopiesAction,
  exportAction(),
  takeoverAction,
  ...commandActions,
  remove,
];

/** For the whole list, in the toolbar's menu. */
export const deviceTools: Action<Device>[] = [
  exportAction(),
  importAction('edit_devices'),
  fieldsAction('FieldsDialog'),
];
