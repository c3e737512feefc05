import type { ReactElement } from 'react';
import { storeOf } from '#client/data/store.ts';
import { createEdits } from '#features/kit/forms/edits.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { following } from '#features/kit/forms/use-edits.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useModel } from '#features/kit/host/use-model.ts';
import type { ActionProps } from '#features/kit/table/section.ts';
import { Loading } from '#ui/spinner.tsx';
import type { DataSet } from '../schema.ts';
import { rowsUnder } from './editing.ts';
import { Grid } from './grid.tsx';

/** For staff who may change prices, and nothing else. */
export function UpdateDialog({ target, onClose }: ActionProps<DataSet>): ReactElement {
  const { client } = useHost();
  const t = useText();
  const item = target.item as DataSet;
  const path = `/dynamic_data/${item.id}`;

  const edits = useModel(() => {
    const watched = storeOf(client).watch<{ resource: DataSet } | undefined>({ section: 'dynamic_data', path });
    // Rows mean nothing without their columns, so the two are edited as one value.
    const { saved, refresh } = following(watched, (reply) => {
      const { columns, rows, version } = reply?.resource ?? item;
      return { table: { columns, rows }, version };
    });
    async function store(_: unknown, { table, version }: typeof saved.value): Promise<void> {
      const body = { rows: rowsUnder(saved.value.table, table), version };
      await client.call(`${path}/rows`, { method: 'PUT', body }).finally(() => storeOf(client).refresh('dynamic_data'));
    }
    return { ...createEdits({ saved, refresh, store }), watched, stop: watched.stop };
  }, [client, path]);
  // The table's row has only the number of its rows.
  const { data, error, retry } = edits.watched;

  return (
    <FormDialog title={item.name} width="medium" edits={edits} onSubmit={edits.save} onClose={onClose}>
      {data.value ? (
        <Grid table={edits.value.value.table} changes="rows" onChange={(table) => edits.edit({ table })} />
      ) : error.value ? (
        <ErrorCard error={error.value} onRetry={retry} />
      ) : (
        <Loading label={t('common.loading')} />
      )}
    </FormDialog>
  );
}
