import { type ReactElement, useEffect, useMemo } from 'react';
import { SHEET_FORMATS } from '#contract/sheets.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { download } from '#ui/download.ts';
import { muted } from '#ui/layout.css.ts';
import type { FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { useHost, useText } from '../host/host.ts';

interface Props {
  title: string;
  /** What the file will hold. */
  about: string;
  /** Of a call that answers with a sheet in the `format` of its query. */
  path: string;
  query?: object;
  /** Of the file, without the extension. */
  name: string;
  onClose(): void;
}

/** Asks for a format, and saves the sheet. Closing cancels. */
export function FileDialog({ title, about, path, query, name, onClose }: Props): ReactElement {
  const { client } = useHost();
  const t = useText();
  const cancelling = useMemo(() => new AbortController(), []);
  useEffect(() => () => cancelling.abort(), []);

  async function submit({ format }: FormValues): Promise<void> {
    const file = await client.call<Blob>(path, {
      query: { ...query, format },
      signal: cancelling.signal,
      responseType: 'blob',
      timeout: 0,
    });
    download(file, `${name}.${format}`);
  }

  return (
    <FormDialog title={title} submitLabel={t('sheets.export.submit')} onSubmit={submit} onClose={onClose}>
      <p className={muted}>{about}</p>
      <ChoiceGroup label={t('sheets.export.format')}>
        {SHEET_FORMATS.map((format) => (
          <Checkbox key={format} radio name="format" value={format} defaultChecked={format === 'xls'}>
            {t(`sheets.formats.${format}`)}
          </Checkbox>
        ))}
      </ChoiceGroup>
    </FormDialog>
  );
}
