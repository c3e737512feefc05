import { Monitor, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import { Badge } from '#ui/badge.tsx';
import { useText } from '../host/host.ts';
import { RegisterDevices } from '../register-devices/register-devices.tsx';
import { KeyCell, TextCell, TimestampCell } from '../resource-table/cells.tsx';
import { NameCell } from '../resource-table/name-cell.tsx';
import { ResourceTable, type Scoping } from '../resource-table/resource-table.tsx';
import type { Section } from '../resource-table/section.ts';
import { DeleteDialog } from './delete-dialog.tsx';

function StatusCell({ item }: { item: Device }): ReactElement {
  return (
    <Badge type={item.status === 'online' ? 'active' : 'disabled'}>{useText()(`devices.status.${item.status}`)}</Badge>
  );
}

/** Heartbeats are not sent on to tables, so the time is shown only once it has stopped moving. */
function LastConnectedCell({ item }: { item: Device }): ReactElement {
  const t = useText();
  if (item.status === 'online') return <TextCell text={t('devices.now')} quiet />;
  return item.last_connected ? (
    <TimestampCell instant={item.last_connected} />
  ) : (
    <TextCell text={t('devices.never')} quiet />
  );
}

function Add(): ReactElement {
  const [open, setOpen] = useState(false);
  return <RegisterDevices open={open} onOpenChange={setOpen} />;
}

const devices: Section<Device> = {
  name: 'devices',
  icon: Monitor,
  texts: {
    title: 'devices.title',
    count: 'devices.count',
    search: 'devices.search',
    emptyTitle: 'devices.empty.title',
    emptyText: 'devices.empty.text',
  },
  label: (item) => item.name,
  Add,
  columns: [
    {
      id: 'name',
      label: 'table.name',
      width: 260,
      sortable: true,
      Cell: ({ item }) => <NameCell item={item} permission="edit_devices" />,
    },
    { id: 'status', label: 'devices.columns.status', sortable: true, followsStatus: true, Cell: StatusCell },
    {
      id: 'last_connected',
      label: 'devices.columns.last_connected',
      width: 170,
      sortable: true,
      followsStatus: true,
      Cell: LastConnectedCell,
    },
    {
      id: 'platform',
      label: 'devices.columns.platform',
      width: 180,
      sortable: true,
      Cell: ({ item }) => <TextCell text={item.platform} />,
    },

    {
      id: 'license',
      label: 'devices.columns.license',
      width: 180,
      Cell: ({ item }) => <KeyCell text={item.license?.key} />,
    },
  ],
  actions: [
    { label: 'common.delete', icon: Trash2, permission: 'delete_devices', destructive: true, Dialog: DeleteDialog },
  ],
};

export function Devices(scoping: Scoping): ReactElement {
  return <ResourceTable section={devices} {...scoping} />;
}
