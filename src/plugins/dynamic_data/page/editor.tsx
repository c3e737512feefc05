import { Upload } from 'lucide';
import type { ReactElement } from 'react';
import { SHEET_FORMATS } from '#contract/sheets.ts';
import { aside, columns, main } from '#features/content/content.css.ts';
import { type Editing, ItemEditor } from '#features/content/item-editor.tsx';
import { UsedIn } from '#features/content/usage.tsx';
import { useHost, useText } from '#features/host/host.ts';
import { ZonePreview } from '#features/plugins/zone-preview.tsx';
import { ServiceField, useServices } from '#features/services/service-field.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Field } from '#ui/field.tsx';
import { chooseFiles } from '#ui/file-input.ts';
import type { DataSet, Table } from '../schema.ts';
import { Grid } from './grid.tsx';

function Origin({ draft, submission }: Editing<DataSet>): ReactElement {
  const { client } = useHost();
  const t = useText();
  const { id, service_id, path } = draft.value.value;
  const fault = useServices().find((service) => service.id === service_id)?.fault;
  return (
    <Card title={t('dynamic_data.origin')}>
      <ServiceField
        type="feed"
        label={t('dynamic_data.feed')}
        none={t('dynamic_data.no_feed')}
        value={service_id}
        saved={draft.saved.value.service_id}
        onChange={(chosen) => draft.edit({ service_id: chosen })}
      />
      {fault?.text === 'errors.feed.reshaped' && (
        <Button onClick={() => submission.run(() => client.post(`/dynamic_data/${id}/accept`))}>
          {t('dynamic_data.accept')}
        </Button>
      )}
      {service_id !== null && (
        <Field
          label={t('dynamic_data.path')}
          hint={t('dynamic_data.path_hint')}
          value={path}
          onInput={({ currentTarget }) => draft.edit({ path: currentTarget.value }, 'path')}
        />
      )}
    </Card>
  );
}

function Body(editing: Editing<DataSet>): ReactElement {
  const { client } = useHost();
  const t = useText();
  const { draft, submission } = editing;
  const set = draft.value.value;
  const table = { columns: set.columns, rows: set.rows };
  const fed = set.service_id !== null;

  async function upload(): Promise<void> {
    const [file] = await chooseFiles({ accept: SHEET_FORMATS.map((format) => `.${format}`).join() });
    if (!file) return;
    const body = new FormData();
    body.set('file', file);
    await submission.run(async () => draft.edit(await client.post<Table>('/dynamic_data/read', body)));
  }

  const action = !fed && (
    <Button icon={Upload} onClick={upload}>
      {t('dynamic_data.upload')}
    </Button>
  );
  return (
    <div className={columns}>
      <div className={main}>
        <Card
          title={t('dynamic_data.row_count', { count: set.rows.length })}
          text={t(fed ? 'dynamic_data.fed_text' : 'dynamic_data.live_text')}
          action={action}
        >
          <Grid table={table} changes={fed ? 'nothing' : 'all'} onChange={draft.edit} />
        </Card>
      </div>
      <div className={aside}>
        <ZonePreview kind="dynamic_data" id={set.id} unsaved={table} settings={{ size: 72 }} />
        <Origin {...editing} />
        <UsedIn section="dynamic_data" id={set.id} />
      </div>
    </div>
  );
}

export function DataSetEditor({ id }: { id: number }): ReactElement {
  return <ItemEditor<DataSet> section="dynamic_data" id={id} Body={Body} />;
}
