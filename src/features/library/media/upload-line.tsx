import { CircleCheck, Replace, RotateCw, X } from 'lucide';
import type { ReactElement } from 'react';
import type { ApiError } from '#client/api-error.ts';
import type { Media } from '#contract/schemas/media.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { DropRevisions } from '#features/kit/storage/drop-revisions.tsx';
import { IconButton } from '#ui/button.tsx';
import { error as errorClass, hint } from '#ui/field.css.ts';
import { Icon } from '#ui/icon.tsx';
import { ProgressBar } from '#ui/progress.tsx';
import { clear, convertingText, useAction } from './conversion.ts';
import * as css from './media.css.ts';
import { uploadChosen, uploadsOf } from './sending.ts';
import type { Upload } from './uploads.ts';

interface Props {
  upload: Upload;
}

function Failure({ text }: { text: string }): ReactElement {
  return (
    <span className={errorClass} role="alert">
      {text}
    </span>
  );
}

function Status({ upload }: Props): ReactElement | null {
  const t = useText();
  const state = upload.state.value;
  if (state.name === 'waiting') return <span className={hint}>{t('media.waiting')}</span>;
  if (state.name === 'failed') {
    const { title, text } = describeFailure(t, state.error);
    return <Failure text={title ?? text} />;
  }
  if (state.name === 'done') {
    const { status, progress, failure } = state.media;
    if (status === 'converting')
      return <ProgressBar done={progress ?? 0} total={100} label={convertingText(t, state.media)} />;
    if (!failure) return null;
    return <Failure text={status === 'ready' ? `${failure} ${t('media.conversion.old_stays')}` : failure} />;
  }
  const percent = Math.floor(100 * state.share);
  const sending = state.share < 1 ? `${percent} %` : t('media.preparing');
  const label = state.name === 'interrupted' ? t('media.interrupted', { percent }) : sending;
  return <ProgressBar done={state.share} total={1} label={label} />;
}

function ArrivedButtons({ upload, media }: Props & { media: Media }): ReactElement {
  const host = useHost();
  const t = useText();
  const action = useAction();
  const { name } = upload.file;
  if (media.status === 'converting') {
    const cancel = action(() => clear(host, media, 'conversion'));
    return <IconButton icon={X} label={t('media.conversion.cancel_of', { name })} onClick={cancel} />;
  }
  if (!media.failure) return <Icon of={CircleCheck} className={css.finished} />;
  return (
    <>
      {host.client.session.can('edit_media') && (
        <IconButton
          icon={Replace}
          label={t('media.replace')}
          onClick={() => uploadChosen(host, { replacing: media.id })}
        />
      )}
      <IconButton
        icon={X}
        label={t('media.conversion.dismiss_of', { name })}
        onClick={() => uploadsOf(host).remove([upload])}
      />
    </>
  );
}

export function UploadLine({ upload }: Props): ReactElement {
  const t = useText();
  const { retry, remove } = uploadsOf(useHost());
  const { name } = upload.file;
  const state = upload.state.value;
  return (
    <li className={css.upload}>
      <div className={css.uploadText}>
        <span className={css.fileName} title={name}>
          {name}
        </span>
        <Status upload={upload} />
        {state.name === 'failed' && (state.error as ApiError).code === 'storage_quota' && (
          <DropRevisions onFreed={() => retry(upload)} />
        )}
      </div>
      {state.name === 'failed' && (state.error as ApiError).code !== 'unplayable' && (
        <IconButton icon={RotateCw} label={t('common.retry')} onClick={() => retry(upload)} />
      )}
      {state.name === 'done' ? (
        <ArrivedButtons upload={upload} media={state.media} />
      ) : (
        <IconButton icon={X} label={t('media.cancel', { name })} onClick={() => remove([upload])} />
      )}
    </li>
  );
}
