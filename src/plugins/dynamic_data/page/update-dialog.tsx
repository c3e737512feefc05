import { type ReactElement, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { FormDialog } from '#features/forms/form-dialog.tsx';
import { useHost } from '#features/host/host.ts';
import type { ActionProps } from '#features/resource-table/section.ts';
import type { DataSet } from '../schema.ts';
import { Grid } from './grid.tsx';

/** For staff who may change prices, and nothing else. */
export function UpdateDialog({ target, onClose }: ActionProps<DataSet>): ReactElement {
  const { client } = useHost();
  const [{ id, name, columns, version, ...item }] = useState({ ...(target.item as DataSet) });
  const [rows, setRows] = useState(item.rows);

  async function save(): Promise<void> {
    await client.call(`/dynamic_data/${id}/rows`, { method: 'PUT', body: { rows, version } });
    storeOf(client).refresh('dynamic_data');
  }
  return (
    <FormDialog title={name} width="medium" onSubmit={save} onClose={onClose}>
      <Grid table={{ columns, rows }} changes="rows" onChange={(table) => setRows(table.rows)} />
    </FormDialog>
  );
}
