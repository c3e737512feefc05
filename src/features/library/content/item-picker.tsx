import { SearchX, X } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Media } from '#contract/schemas/media.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { useSectionIcon } from '#features/kit/sections/icons.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { DialogActions } from '#ui/dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { input } from '#ui/field.css.ts';
import { Labelled, type Labelling } from '#ui/field.tsx';
import { muted, stack } from '#ui/layout.css.ts';
import { SearchBox } from '#ui/search-box.tsx';
import { Loading } from '#ui/spinner.tsx';
import * as css from './content.css.ts';
import { ItemPicture, type Pickable } from './item-picture.tsx';

const PAGE = 48;

function StatusBadge({ status, className }: Pick<Media, 'status'> & { className?: string }): ReactElement | null {
  const t = useText();
  if (status === 'ready') return null;
  return (
    <span className={className}>
      <Badge type={status === 'failed' ? 'failed' : 'pending'}>{t(`content.statuses.${status}`)}</Badge>
    </span>
  );
}

interface PickerProps<Name extends keyof Pickable> {
  section: Name;
  /** Lets several be picked, in the order of the clicks. Otherwise the first click picks. */
  several?: boolean;
  except?: number;
  /** A filter that the items must match. */
  only?: string;
  onPick(items: Pickable[Name][]): void;
  onClose(): void;
}

/** A dialog of pictures from all of a section's folders, newest first. */
export function ItemPicker<Name extends keyof Pickable>({
  section,
  several,
  except = 0,
  only,
  onPick,
  onClose,
}: PickerProps<Name>): ReactElement {
  const iconOf = useSectionIcon();
  const t = useText();
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [picked, setPicked] = useState<Pickable[Name][]>([]);
  // Any filter reaches into all folders.
  const query = {
    filter: `id ne ${except}${section === 'media' ? ' and status ne failed' : ''}${only ? ` and ${only}` : ''}`,
    search,
    sort: 'id',
    limit,
    counted: 'items,rows,dishes,questions',
  };
  const { data, error, retry } = useWatched<{ resources: Pickable[Name][]; total: number }>({
    section,
    path: `/${section}`,
    query,
  });
  const name: keyof Pickable = section;

  function finish(items: Pickable[Name][]): void {
    onPick(items);
    onClose();
  }

  function tile(item: Pickable[Name]): ReactElement {
    const place = picked.findIndex(({ id }) => id === item.id);
    const press = (): void =>
      several ? setPicked(place < 0 ? [...picked, item] : picked.toSpliced(place, 1)) : finish([item]);
    return (
      <button
        key={item.id}
        type="button"
        className={css.tile}
        title={item.name}
        aria-pressed={several && place >= 0}
        onClick={press}
      >
        <ItemPicture section={section} item={item} className={css.inTile} />
        {'status' in item && <StatusBadge status={item.status} className={css.tileStatus} />}
        <span className={css.tileName}>{item.name}</span>
        {place >= 0 && (
          <span className={css.tileNumber} aria-hidden="true">
            {place + 1}
          </span>
        )}
      </button>
    );
  }

  const page = data.value;
  return (
    <Modal title={t(`content.${name}.choose`)} width="medium" onClose={onClose}>
      <div className={stack}>
        <SearchBox label={t(`content.${name}.search`)} value={search} delay={200} autoFocus onSearch={setSearch} />
        {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
        {page?.total === 0 ? (
          <EmptyState
            icon={search ? SearchX : iconOf(section)}
            title={t(search ? 'common.no_results_found' : `content.${name}.empty`)}
          >
            {!search && t('content.add_first')}
          </EmptyState>
        ) : (
          <div className={css.tiles}>
            {page ? page.resources.map(tile) : !error.value && <Loading label={t('common.loading')} />}
            {page && page.total > limit && limit < LIMITS.pageSize.max && (
              <Button onClick={() => setLimit(Math.min(2 * limit, LIMITS.pageSize.max))}>
                {t('content.show_more')}
              </Button>
            )}
          </div>
        )}
        {several && (
          <DialogActions>
            <Button onClick={onClose}>{t('common.cancel')}</Button>
            <Button variant="primary" disabled={picked.length === 0} onClick={() => finish(picked)}>
              {picked.length > 0 ? t('content.add_count', { number: picked.length }) : t('content.add')}
            </Button>
          </DialogActions>
        )}
      </div>
    </Modal>
  );
}

function Chosen({ section, id }: { section: keyof Pickable; id: number }): ReactElement {
  const t = useText();
  const { data, error } = useWatched<{ resource: Pickable[keyof Pickable] }>({ section, path: `/${section}/${id}` });
  const item = data.value?.resource;
  if ((error.value as ApiError | undefined)?.status === 404)
    return <span className={css.missing}>{t('content.deleted')}</span>;
  return (
    <>
      {item && <ItemPicture section={section} item={item} className={css.inRow} />}
      <span className={css.chosenName}>{item?.name ?? '…'}</span>
      {item && 'status' in item && <StatusBadge status={item.status} />}
    </>
  );
}

interface FieldProps extends Labelling, Pick<PickerProps<'media'>, 'only'> {
  section: keyof Pickable;
  value: number | null;
  /** Offers to choose nothing. */
  optional?: boolean;
  onChange(id: number | null): void;
}

/** A field that holds one media item, playlist or layout. */
export function ItemField({ section, value, optional, only, onChange, ...labelling }: FieldProps): ReactElement {
  const t = useText();
  const [picking, setPicking] = useState(false);
  return (
    <Labelled {...labelling}>
      {(control) => (
        <div className={css.chooser}>
          <button
            {...control}
            type="button"
            className={classes(input, css.chosen)}
            aria-haspopup="dialog"
            onClick={() => setPicking(true)}
          >
            {value === null ? (
              <span className={muted}>{t(`content.${section}.choose`)}</span>
            ) : (
              <Chosen section={section} id={value} />
            )}
          </button>
          {optional && value !== null && (
            <IconButton icon={X} label={t('content.remove')} onClick={() => onChange(null)} />
          )}
          {picking && (
            <ItemPicker
              section={section}
              only={only}
              onPick={([item]) => onChange(item?.id ?? null)}
              onClose={() => setPicking(false)}
            />
          )}
        </div>
      )}
    </Labelled>
  );
}
