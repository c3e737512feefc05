import { MonitorPlay, X } from 'lucide';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Media } from '#contract/schemas/media.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Button, IconButton } from '#ui/button.tsx';
import * as css from './media.css.ts';
import { uploadsOf } from './sending.ts';
import { mayShow, ShowDialog } from './showing.ts';
import { UploadLine } from './upload-line.tsx';

/** Conversions take turns, so the later ones have nothing to tell yet. */
const MOST_FOLLOWED = 50;

/** Keeps the lines of these items up to date. */
function FollowConversions({ ids }: { ids: number[] }): null {
  const { update } = uploadsOf(useHost());
  const query = { filter: ids.map((id) => `id eq ${id}`).join(' or ') };
  const found = useWatched<{ resources: Media[] }>({ section: 'media', path: '/media', query }).data.value?.resources;
  useEffect(() => {
    if (found)
      for (const id of ids)
        update(
          id,
          found.find((item) => item.id === id),
        );
  }, [found]);
  return null;
}

/** The uploads under way and just finished. */
export function UploadTray({ page }: { page: string }): ReactElement | null {
  const host = useHost();
  const t = useText();
  const { list, unfinished, remove } = uploadsOf(host);
  const [showing, setShowing] = useState<Media[]>();
  const arrived = list.value.flatMap(({ state: { value } }) => (value.name === 'done' ? value.media : []));
  const done = arrived.filter(({ failure }) => !failure);
  const converting = arrived.flatMap(({ id, status }) => (status === 'converting' ? id : []));
  const busy = unfinished.value > 0;
  const offersShow = !busy && done.length > 0 && list.value.every(({ replacing }) => !replacing) && mayShow(host);

  // With nothing left to tell, it would only be in the way on the next page.
  const lastPage = useRef(page);
  useLayoutEffect(() => {
    if (page !== lastPage.current && done.length === list.value.length && converting.length === 0) remove(list.value);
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
    remove(
      list.value.filter(
        ({ state: { value } }) => value.name === 'done' && value.media.status === 'ready' && !value.media.failure,
      ),
    );
  }
  return (
    <section className={css.tray} part="upload-tray" aria-label={t('media.uploads')}>
      {converting.length > 0 && <FollowConversions ids={converting.slice(0, MOST_FOLLOWED)} />}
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
          <UploadLine key={upload.key} upload={upload} />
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
