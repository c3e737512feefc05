import type { ReactElement } from 'react';
import type { ExportLink, ExportSize } from '#contract/schemas/offboarding.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { sizeText } from '#features/kit/table/size-text.ts';
import { downloadFrom } from '#ui/download.ts';
import { muted, strong } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';

interface Props {
  /** Of the account in the API. */
  path: string;
  name: string;
  onClose(): void;
}

/** The browser does the download, so it goes straight to disk, with the browser's own progress and cancelling. */
export function ExportDialog({ path, name, onClose }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const { data, error, retry } = useWatched<ExportSize>({ path: `${path}/export/size` });
  const size = data.value;

  async function start(): Promise<void> {
    // A download cannot show why it was refused, and this is refused for the same reasons.
    const { url } = await host.client.post<ExportLink>(`${path}/export/link`);
    downloadFrom(host.client.apiUrl + url, host.area);
    showToast(host, { tone: 'success', title: t('archive.started') });
  }

  return (
    <FormDialog title={t('archive.title')} submitLabel={t('archive.download')} onSubmit={start} onClose={onClose}>
      <p className={strong}>{name}</p>
      <p>{t('archive.text')}</p>
      {size && (
        <p className={muted}>
          {t('archive.size', { number: size.files, size: sizeText(size.bytes, host.language.value) })}
        </p>
      )}
      {!size &&
        (error.value ? <ErrorCard error={error.value} onRetry={retry} /> : <Loading label={t('common.loading')} />)}
    </FormDialog>
  );
}
