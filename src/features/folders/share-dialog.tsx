import type { ReactElement } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Sharing } from '#contract/schemas/people.ts';
import type { Folder } from '#contract/schemas/section.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { muted } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import type { FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { ErrorCard } from '../host/error-card.tsx';
import { useHost, useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import { useTable } from '../resource-table/table.ts';

export function ShareDialog({ folder }: { folder: Folder }): ReactElement {
  const { client } = useHost();
  const t = useText();
  const path = `/folders/${folder.id}/groups`;
  const { data, error, retry } = useWatched<{ resources: Sharing[] }>({ section: 'groups', path });
  const groups = data.value?.resources;

  async function save(ticked: FormValues): Promise<void> {
    if (!groups) return;
    await client.call(path, { method: 'PUT', body: { groups: Object.keys(ticked).map(Number) } });
    storeOf(client).refresh('groups');
  }

  return (
    <FormDialog title={t('table.share_folder')} onSubmit={save} onClose={useTable().close}>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!groups && !error.value && <Loading label={t('common.loading')} />}
      {groups && (
        <ChoiceGroup label={folder.name}>
          <p className={muted}>{t(groups.length > 0 ? 'editing.folder.share_text' : 'editing.folder.no_groups')}</p>
          {groups.map(({ id, name, shared }) => (
            <Checkbox key={`${id} ${shared}`} name={String(id)} defaultChecked={shared}>
              {name}
            </Checkbox>
          ))}
        </ChoiceGroup>
      )}
    </FormDialog>
  );
}
