import type { ReactElement } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import { FormDialog } from '../forms/form-dialog.tsx';
import { showToast, useHost, useText } from '../host/host.ts';
import { useTable } from '../resource-table/table.ts';

export function DeleteDialog({ item, onClose }: { item: Device; onClose(): void }): ReactElement {
  const host = useHost();
  const t = useText();
  const table = useTable();

  async function remove(): Promise<void> {
    await table.operate('delete', [item.id]);
    showToast(host, { tone: 'success', title: t('devices.delete.done', { name: item.name }) });
  }

  return (
    <FormDialog
      title={t('devices.delete.title', { name: item.name })}
      submitLabel={t('common.delete')}
      destructive
      onSubmit={remove}
      onClose={onClose}
    >
      <p>{t('devices.delete.text')}</p>
    </FormDialog>
  );
}
