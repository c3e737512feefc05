import { Download, MonitorPlay, Replace } from 'lucide';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { Media } from '#contract/schemas/media.ts';
import { oneZoneLayout } from '#domain/one-zone-layout.ts';
import { PageWarning } from '#features/kit/forms/page-warning.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { targetOf } from '#features/kit/table/section.ts';
import { sizeText } from '#features/kit/table/size-text.ts';
import { TagPicker } from '#features/kit/tags/tag-picker.tsx';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { downloadFrom } from '#ui/download.ts';
import { Field } from '#ui/field.tsx';
import { muted, pair, row } from '#ui/layout.css.ts';
import { aside, columns, main } from '../content/content.css.ts';
import { type Editing, ItemEditor } from '../content/item-editor.tsx';
import { StageView, usePreview } from '../content/stage-view.tsx';
import { UsedIn } from '../content/usage.tsx';
import { useAction } from './conversion.ts';
import { ConversionStatus } from './conversion-status.tsx';
import { summaryText } from './facts.ts';
import * as css from './media.css.ts';
import { uploadChosen } from './sending.ts';
import { mayShow, ShowDialog } from './showing.ts';

/** The item alone on a screen of its own shape. */
function alone({ id, width, height }: Media): Canvas {
  return oneZoneLayout({ kind: 'media', media_id: id }, width && height ? { size: { width, height } } : {});
}

function Body({ draft }: Editing<Media>): ReactElement {
  const host = useHost();
  const t = useText();
  const [saved, item] = [draft.saved.value, draft.value.value];
  const [showing, setShowing] = useState(false);
  const preview = usePreview({ media: [saved.id] });
  const facts = [summaryText(t, saved), saved.file_name, saved.size > 0 && sizeText(saved.size, host.language.value)];
  const backwards = item.valid_from && item.valid_until && item.valid_until < item.valid_from;

  const action = useAction();
  const mayEdit = host.client.session.can('edit_media');
  const failed = saved.status === 'failed';
  const playable =
    saved.status === 'ready' || preview?.media.some(({ files, url }) => url || files.length > 0) === true;

  async function downloadOriginal(): Promise<void> {
    const { url } = await host.client.call<{ url: string }>(`/media/${saved.id}/original`);
    downloadFrom(host.client.apiUrl + url, host.area);
  }

  const dateField = (field: 'valid_from' | 'valid_until', error?: string): ReactElement => (
    <Field
      type="date"
      label={t(`media.${field}`)}
      error={error}
      max="9999-12-31"
      value={item[field] ?? ''}
      onChange={({ currentTarget }) => draft.edit({ [field]: currentTarget.value || null }, field)}
    />
  );

  return (
    <div className={columns}>
      <div className={main}>
        {saved.url && mayEdit ? (
          <PageWarning url={saved.url} known={saved.page_fault} />
        ) : (
          saved.page_fault && <Alert tone="warning">{t(`content.page_faults.${saved.page_fault}`)}</Alert>
        )}
        <ConversionStatus item={saved} playable={playable} />
        {playable && !saved.page_fault && (
          <StageView layout={alone(saved)} preview={preview} mode="playing" className={css.view} />
        )}
        <p className={muted}>{facts.filter(Boolean).join(' · ')}</p>
        <div className={row}>
          {!failed && mayShow(host) && (
            <Button icon={MonitorPlay} onClick={() => setShowing(true)}>
              {t('media.show.title')}
            </Button>
          )}
          {!failed && saved.kind !== 'web' && (
            <Button icon={Replace} onClick={() => uploadChosen(host, { replacing: saved.id })}>
              {t('media.replace')}
            </Button>
          )}
          {saved.has_original && (
            <Button icon={Download} onClick={action(downloadOriginal)}>
              {t('media.download_original')}
            </Button>
          )}
        </div>
        <UsedIn section="media" id={saved.id} />
      </div>
      <div className={aside}>
        <Card title={t('editing.page.general')}>
          {saved.kind === 'web' && (
            <Field
              inputMode="url"
              label={t('media.url')}
              hint={t('media.url_hint')}
              maxLength={LIMITS.embedCodeLength}
              value={item.url ?? ''}
              onInput={({ currentTarget }) => draft.edit({ url: currentTarget.value }, 'url')}
            />
          )}
          <TagPicker label={t('table.tags')} value={item.tags} onChange={(tags) => draft.edit({ tags })} />
        </Card>
        <Card title={t('media.validity')} text={t('media.validity_text')}>
          <div className={pair}>
            {dateField('valid_from')}
            {dateField('valid_until', backwards ? t('validation.ends_before_start') : undefined)}
          </div>
        </Card>
      </div>
      {showing && <ShowDialog target={targetOf(saved)} onClose={() => setShowing(false)} />}
    </div>
  );
}

export function MediaEditor({ id }: { id: number }): ReactElement {
  return <ItemEditor<Media> section="media" id={id} Body={Body} />;
}
