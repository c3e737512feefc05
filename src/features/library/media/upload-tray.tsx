import { CircleCheck, MonitorPlay, RotateCw, X } from 'lucide';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { ApiError } from '#client/api-error.ts';
import type { Media } from '#contract/schemas/media.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { error as errorClass, hint } from '#ui/field.css.ts';
import { Icon } from '#ui/icon.tsx';
import { ProgressBar } from '#ui/progress.tsx';
import * as css from './media.css.ts';
import { uploadsOf } from './sending.ts';
import { mayShow, ShowDialog } from './showing.ts';
import type { Upload } from './uploads.ts';

function Line({ upload }: { upload: Upload }): ReactElement {
  const t = useText();
  const { retry, remove } = uploadsOf(useHost());
  const { name } = upload.file;
  const state = upload.state.value;
  const failure = state.name === 'failed' && describeFailure(t, state.error);

  return (
    <li className={css.upload}>
      <div className={css.uploadText}>
        <span className={css.fileName} title={name}>
          {name}
        </span>
        {state.name === 'waiting' && <span className={hint}>{t('media.waiting')}</span>}
        {state.name === 'sending' && (
          <ProgressBar
            done={state.share}
            total={1}
            label={state.share < 1 ? `${Math.floor(100 * state.share)} %` : t('media.preparing')}
          />
        )}
        {failure && (
          <span className={errorClass} role="alert">
            {failure.title ?? failure.text}
          </span>
        )}
      </div>
      {state.name === 'failed' && (state.error as ApiError).code !== 'unplayable' && (
        <IconButton icon={RotateCw} label={t('common.retry')} onClick={() => retry(upload)} />
      )}
      {state.name === 'done' ? (
        <Icon of={CircleCheck} className={css.finished} />
      ) : (
        <IconButton icon={X} label={t('media.cancel', { name })} onClick={() => remove([upload])} />
      )}
    </li>
  );
}

/** The uploads under way and just finished. */
export function UploadTray({ page }: { page: string }): ReactElement | null {
  const host = useHost();
  const t = useText();
  const { list, unfinished, remove } = uploadsOf(host);
  const [showing, setShowing] = useState<Media[]>();
  const done = list.value.flatMap(({ state: { value } }) => (value.name === 'done' ? value.media : []));
  const busy = unfinished.value > 0;
  const offersShow = !busy && done.length > 0 && list.value.every(({ replacing }) => !replacing) && mayShow(host);

  // With nothing left to tell, it would only be in the way on the next page.
  const lastPage = useRef(page);
  useLayoutEffect(() => {
    if (page !== lastPage.current && done.length === list.value.length) remove(list.value);
    lastPage.current = page;
  }, [page]);

  if (showing) {
    const target = {
      count: showing.length,
      item: showing.length === 1 ? showing[0] : undefined,
      request: { resources: showing.map(({ id }) => id) },
    };
    return <ShowDialog target={target} onClose={() => setShowing(undefined)} />;
  }
  if (list.value.length === 0) return null;

  function show(): void {
    setShowing(done);
    remove(list.value.filter(({ state }) => state.value.name === 'done'));
  }
  return (
    <section className={css.tray} part="upload-tray" aria-label={t('media.uploads')}>
      <div className={css.trayHeader}>
        <p className={css.trayTitle} role="status">
          {t('media.uploaded', { done: done.length, total: list.value.length })}
        </p>
        {busy ? (
          <Button variant="quiet" onClick={() => remove(list.value)}>
            {t('media.cancel_all')}
          </Button>
        ) : (
          <IconButton icon={X} label={t('common.close')} onClick={() => remove(list.value)} />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and finished lines hold nothing to focus */}
      <ul className={css.trayList} tabIndex={0}>
        {list.value.map((upload) => (
          <Line key={upload.key} upload={upload} />
        ))}
      </ul>
      {offersShow && (
        <div className={css.trayFooter}>
          <Button variant="primary" icon={MonitorPlay} onClick={show}>
            {t('media.show.title')}
          </Button>
        </div>
      )}
    </section>
  );
}
