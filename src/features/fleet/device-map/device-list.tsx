import { ChevronLeft, ChevronRight, X } from 'lucide';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Area, MapList } from '#contract/schemas/device-map.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import * as cells from '#features/kit/table/cells.css.ts';
import { useTable } from '#features/kit/table/table.ts';
import { IconButton } from '#ui/button.tsx';
import { Loading } from '#ui/spinner.tsx';
import { StatusCell } from '../devices/cells.tsx';
import { followDevices } from './live.ts';
import * as css from './map.css.ts';

const PAGE_SIZE = 50;

interface Props {
  /** Without one, it lists the devices that have no position, and is absent if there are none. */
  area: Area | undefined;
  onClose(): void;
}

export function DeviceList({ area, onClose }: Props): ReactElement | null {
  const { client } = useHost();
  const t = useText();
  const { scope, can } = useTable();
  const ref = useRef<HTMLElement>(null);
  const [offset, setOffset] = useState(0);
  const query = { ...scope.value, ...(area ?? { unplaced: 'true' }), offset, limit: PAGE_SIZE };
  const watched = useWatched<MapList>({ path: '/devices/map/list', query });
  useEffect(() => followDevices(storeOf(client), watched.retry), [watched]);

  // The last page stays until the next is here, and with it the button that has the focus.
  const last = useRef<MapList | undefined>(undefined);
  last.current = watched.data.value ?? last.current;
  const { total, resources } = last.current ?? {};
  useLayoutEffect(() => {
    if (total !== undefined && offset >= total) setOffset(0);
  }, [total]);
  useLayoutEffect(() => {
    if (area) ref.current?.focus();
  }, []);

  const error = watched.error.value;
  if (!area && !total && !error) return null;
  const title = t(area ? 'views.map.here' : 'views.map.unplaced');
  const pages = Math.ceil((total ?? 0) / PAGE_SIZE);
  // At either end it wraps round, so that the button in use is never disabled under the focus.
  const turn = (step: number): void => setOffset(((offset / PAGE_SIZE + step + pages) % pages) * PAGE_SIZE);

  return (
    <section
      ref={ref}
      className={css.list}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && area && onClose()}
    >
      <div className={css.listHead}>
        <strong className={css.listTitle}>{title}</strong>
        {total !== undefined && <span className={css.quiet}>{t('views.map.total', { number: total })}</span>}
        {area && <IconButton icon={X} label={t('views.map.close')} onClick={onClose} />}
      </div>
      {!area && can('edit_devices') && <p className={css.advice}>{t('views.map.unplaced_advice')}</p>}
      {error !== undefined && <ErrorCard error={error} onRetry={watched.retry} />}
      {!resources && !error && <Loading label={t('common.loading')} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link */}
      <ul key={offset} className={css.entries} tabIndex={0} aria-label={title}>
        {resources?.map((device) => (
          <li key={device.id} className={css.entry}>
            {can('edit_devices') ? (
              <Link to={{ name: 'device', id: device.id }} className={cells.nameLink}>
                {device.name}
              </Link>
            ) : (
              <span className={cells.name}>{device.name}</span>
            )}
            <span className={css.entryFacts}>
              <StatusCell item={device} />
              <span className={cells.quiet}>{device.address}</span>
            </span>
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <div className={css.pager}>
          <IconButton icon={ChevronLeft} label={t('views.map.previous')} onClick={() => turn(-1)} />
          <span role="status">{t('table.progress', { done: offset / PAGE_SIZE + 1, total: pages })}</span>
          <IconButton icon={ChevronRight} label={t('views.map.next')} onClick={() => turn(1)} />
        </div>
      )}
    </section>
  );
}
