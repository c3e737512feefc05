import { type ReactElement, useState } from 'react';
import { type Progress, storeOf } from '#client/data/store.ts';
import { API_BASE } from '#contract/constants.ts';
import type { Resource } from '#contract/schemas/section.ts';
import { displayTime } from '#domain/time-display.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { download } from '#ui/download.ts';
import { muted } from '#ui/layout.css.ts';
import type { FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { useClosing } from '../forms/use-closing.ts';
import { showToast, useHost, useText } from '../host/host.ts';
import type { ActionProps } from '../table/section.ts';
import { useTable } from '../table/table.ts';
import { FormatChoice } from './format-choice.tsx';
import { Working } from './working.tsx';

/** Exports the target as the table shows it. Closing cancels. */
export function ExportDialog<Item extends Resource>({ section, target, onClose }: ActionProps<Item>): ReactElement {
  const host = useHost();
  const t = useText();
  const { arrangement, rows } = useTable<Item>();
  const [progress, setProgress] = useState<Progress>();
  const signal = useClosing();
  const [subfolders, setSubfolders] = useState(true);
  // Only the whole list can mean its folders too, and it carries no `except`.
  const { selection } = target.request;
  const hasFolders = selection !== undefined && !selection.except && rows.folders.value > 0;
  const count = target.count + (hasFolders && subfolders ? rows.nested.value : 0);

  async function submit({ format, columns }: FormValues): Promise<void> {
    const { client } = host;
    const { id: sort, desc } = arrangement.sorting.value;
    const data = {
      format,
      sort,
      direction: desc ? 'desc' : 'asc',
      subfolders: hasFolders && subfolders,
      columns: columns === 'visible' ? arrangement.visible.value.map(({ id }) => id) : undefined,
    };
    setProgress({ done: 0, total: 0 });
    try {
      const { url, count: written } = await storeOf(client).task<{ url: string; count: number }>(
        `${section.path}/operations`,
        { body: { operation: 'export', ...target.request, data }, signal },
        setProgress,
      );
      const file = await client.call<Blob>(url.slice(url.lastIndexOf(API_BASE) + API_BASE.length), {
        signal,
        responseType: 'blob',
        timeout: 0,
      });
      download(file, `${section.name}-${displayTime(Date.now()).slice(0, 10)}.${format}`);
      showToast(host, { tone: 'success', title: t('sheets.export.done', { count: written }) });
    } finally {
      setProgress(undefined);
    }
  }

  return (
    <FormDialog
      title={t('sheets.export.title')}
      submitLabel={t('sheets.export.submit')}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className={muted}>{target.item ? section.label(target.item) : t(section.texts.count, { count })}</p>
      {hasFolders && (
        <Checkbox checked={subfolders} onChange={() => setSubfolders(!subfolders)}>
          {t('sheets.export.subfolders', { count: rows.folders.value })}
        </Checkbox>
      )}
      <FormatChoice />
      <ChoiceGroup label={t('sheets.export.columns')}>
        {(['visible', 'all'] as const).map((choice) => (
          <Checkbox key={choice} radio name="columns" value={choice} defaultChecked={choice === 'visible'}>
            {t(`sheets.export.${choice}`)}
          </Checkbox>
        ))}
      </ChoiceGroup>
      {progress && (
        <Working
          progress={progress}
          label={t(
            progress.total > 0 && progress.done === progress.total
              ? 'sheets.export.writing'
              : 'sheets.export.collecting',
          )}
        />
      )}
    </FormDialog>
  );
}
