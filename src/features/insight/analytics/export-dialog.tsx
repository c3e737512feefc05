import type { ReactElement } from 'react';
import type { ReportExport } from '#contract/schemas/report.ts';
import { useText } from '#features/kit/host/host.ts';
import { FileDialog } from '#features/kit/sheets/file-dialog.tsx';

interface Props {
  query: Omit<ReportExport, 'format'>;
  onClose(): void;
}

/** Exports every page of a table. */
export function ExportDialog({ query, onClose }: Props): ReactElement {
  const t = useText();
  const { by, from, to } = query;
  return (
    <FileDialog
      title={t('analytics.export')}
      about={`${t(`analytics.kinds.${by}`)} · ${from} – ${to}`}
      path="/reports/export"
      query={query}
      name={`report-${by}-${from}-${to}`}
      onClose={onClose}
    />
  );
}
