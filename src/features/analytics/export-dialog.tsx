import { type ReactElement, useEffect, useMemo } from 'react';
import type { ReportExport } from '#contract/schemas/report.ts';
import { SHEET_FORMATS } from '#contract/sheets.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { download } from '#ui/download.ts';
import { muted } from '#ui/layout.css.ts';
import type { FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { useHost, useText } from '../host/host.ts';
import { useFormats } from './formats.ts';

interface Props {
  query: Omit<ReportExport, 'format'>;
  onClose(): void;
}

/** Exports every page of a table. Closing cancels. */
export function ExportDialog({ query, onClose }: Props): ReactElement {
  const { client } = useHost();
  const t = useText();
  const { day } = useFormats();
  const { by, from, to } = query;
  const cancelling = useMemo(() => new AbortController(), []);
  useEffect(() => () => cancelling.abort(), []);

  async function submit({ format }: FormValues): Promise<void> {
    const file = await client.call<Blob>('/reports/export', {
      query: { ...query, format },
      signal: cancelling.signal,
      responseType: 'blob',
      timeout: 0,
    });
    download(file, `report-${by}-${from}-${to}.${format}`);
  }

  return (
    <FormDialog
      title={t('analytics.export')}
      submitLabel={t('sheets.export.submit')}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className={muted}>{`${t(`analytics.kinds.${by}`)} · ${day(from)} – ${day(to)}`}</p>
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
