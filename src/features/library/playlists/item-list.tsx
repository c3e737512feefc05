import { LayoutTemplate, ListPlus, ListVideo, Plus } from 'lucide';
import { type ReactElement, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Playlist } from '#contract/schemas/playlist.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { heading } from '#ui/card.css.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { muted, visuallyHidden } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import type { Draft } from '../content/draft.ts';
import { ItemPicker } from '../content/item-picker.tsx';
import type { Previewing } from '../content/stage-view.tsx';
import { ANY_TIME } from './item-hours.ts';
import { ItemRow } from './item-row.tsx';
import { displayLength, lengthsIn, totalOf } from './length.ts';
import * as css from './playlist.css.ts';
import { factsFrom } from './row-facts.ts';
import { createRunningOrder, type RunningOrder } from './running-order.ts';

const ADDED = {
  media: { field: 'media_id', icon: Plus },
  playlists: { field: 'playlist_id', icon: ListPlus },
  layouts: { field: 'layout_id', icon: LayoutTemplate },
} as const;
type Added = keyof typeof ADDED;

function AddButtons({ order, ownId, onAdded }: { order: RunningOrder; ownId: number; onAdded(): void }): ReactElement {
  const host = useHost();
  const t = useText();
  const [picking, setPicking] = useState<Added>();
  const offered = (Object.keys(ADDED) as Added[]).filter((section) => host.client.session.can(`view_${section}`));

  function add(picked: { id: number }[]): void {
    if (picked.length > order.room.value)
      showToast(host, { tone: 'warning', title: t('playlists.full', { max: LIMITS.itemsPerPlaylist }) });
    order.add(
      ADDED[picking as Added].field,
      picked.map(({ id }) => id),
    );
    onAdded();
  }

  return (
    <>
      {offered.map((section) => (
        <Button
          key={section}
          icon={ADDED[section].icon}
          disabled={order.room.value === 0}
          onClick={() => setPicking(section)}
        >
          {t(`playlists.add.${section}`)}
        </Button>
      ))}
      {picking && (
        <ItemPicker
          section={picking}
          several
          except={picking === 'playlists' ? ownId : undefined}
          onPick={add}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  );
}

interface Props {
  draft: Draft<Playlist>;
  previewing: Previewing;
  today: string;
}

export function ItemList({ draft, previewing, today }: Props): ReactElement {
  const t = useText();
  const order = useMemo(() => createRunningOrder(draft), [draft]);
  const [headingId, list] = [useId(), useRef<HTMLOListElement>(null)];
  const [additions, setAdditions] = useState(0);
  useLayoutEffect(() => void (additions > 0 && list.current?.scrollTo(0, list.current.scrollHeight)), [additions]);

  const [{ id }, items, moved] = [draft.value.value, order.items.value, order.moved.value];
  const lengthOf = lengthsIn(previewing.preview ?? { media: [], playlists: [] }, id, today);
  const factsOf = factsFrom(previewing, today, t);
  const total = previewing.preview && displayLength(totalOf(items.map(({ entry }) => lengthOf(entry))));

  return (
    <section className={css.items} aria-labelledby={headingId}>
      <div className={css.head}>
        <div className={css.about}>
          <h2 id={headingId} className={heading}>
            {t('content.playlists.contents')}
          </h2>
          <p className={muted}>
            {t('content.playlists.items', { count: items.length })}
            {total && items.length > 0 && ` · ${t('playlists.total', { length: total })}`}
          </p>
        </div>
        <AddButtons order={order} ownId={id} onAdded={() => setAdditions(additions + 1)} />
      </div>
      {items.length === 0 ? (
        <EmptyState icon={ListVideo} title={t('playlists.empty')}>
          {t('playlists.empty_text')}
        </EmptyState>
      ) : !previewing.preview && previewing.error === undefined ? (
        <Loading label={t('common.loading')} />
      ) : (
        <>
          <ol ref={list} className={css.list}>
            {items.map(({ key, entry }) => (
              <ItemRow
                key={key}
                order={order}
                itemKey={key}
                item={entry}
                {...factsOf(entry, lengthOf({ ...entry, ...ANY_TIME }))}
              />
            ))}
          </ol>
          <p className={css.foot}>
            {order.room.value === 0 && `${t('playlists.full', { max: LIMITS.itemsPerPlaylist })} `}
            {t('playlists.hint')}
          </p>
        </>
      )}
      <p className={visuallyHidden} aria-live="polite">
        {moved &&
          t('playlists.moved', {
            name: factsOf(moved.item, lengthOf(moved.item)).name,
            place: moved.place + 1,
            total: items.length,
          })}
      </p>
    </section>
  );
}
