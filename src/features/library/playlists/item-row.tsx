import { CircleOff, Clock, GripVertical, ListVideo, TriangleAlert, X } from 'lucide';
import { type KeyboardEvent, memo, type ReactElement, useRef, useState } from 'react';
import { DAY, SECOND } from '#contract/constants.ts';
import { TRANSITIONS } from '#contract/content.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import { hasHours } from '#domain/hours.ts';
import { NUMBERS, useTyping } from '#features/kit/forms/typing.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { StoredImage } from '#features/kit/host/stored-image.tsx';
import { BareSelect } from '#ui/bare-select.tsx';
import { IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { Menu } from '#ui/menu.tsx';
import { filling, picture } from '../content/content.css.ts';
import { KIND_ICONS } from '../content/media-picture.tsx';
import { StageView } from '../content/stage-view.tsx';
import { dragRow } from './drag-row.ts';
import { HoursDialog } from './hours-dialog.tsx';
import { hoursSummary } from './item-hours.ts';
import * as css from './playlist.css.ts';
import type { RowFacts } from './row-facts.ts';
import type { RunningOrder } from './running-order.ts';

const MOVES = [
  { key: 'Home', name: 'first', by: -Infinity },
  { key: 'ArrowUp', name: 'up', by: -1 },
  { key: 'ArrowDown', name: 'down', by: 1 },
  { key: 'End', name: 'last', by: Infinity },
] as const;

interface Props extends RowFacts {
  order: RunningOrder;
  itemKey: number;
  item: PlaylistItem;
}

/** Moves its row by a drag, by the arrow keys, or by the menu that a click opens. */
function Grip({ order, itemKey, name }: Props): ReactElement {
  const t = useText();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const wasDragged = useRef(false);
  const label = t('playlists.move', { name });

  function move(grip: HTMLElement, by: number, gesture?: string): void {
    order.move(itemKey, by, gesture);
    // A row loses the focus as it is moved in the document.
    requestAnimationFrame(() => {
      const focused = (grip.getRootNode() as Document | ShadowRoot).activeElement;
      if (!focused || focused.contains(grip)) grip.focus({ preventScroll: true });
      grip.closest('li')?.scrollIntoView({ block: 'nearest' });
    });
  }

  function press(event: KeyboardEvent<HTMLElement>): void {
    const by = MOVES.find(({ key }) => key === event.key)?.by;
    if (!by) return;
    event.preventDefault();
    move(event.currentTarget, by, `move ${itemKey}`);
  }

  function choices(grip: HTMLElement): { label: string; select(): void }[] {
    const place = order.placeOf(itemKey);
    return MOVES.filter(({ by }) => place !== (by < 0 ? 0 : order.items.value.length - 1)).map(({ name, by }) => ({
      label: t(`playlists.moves.${name}`),
      select: () => move(grip, by),
    }));
  }

  return (
    <>
      <IconButton
        icon={GripVertical}
        className={css.grip}
        label={label}
        aria-haspopup="menu"
        onKeyDown={press}
        onPointerDown={(event) => {
          const grip = event.currentTarget;
          wasDragged.current = false;
          grip.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
          dragRow(event, (by) => {
            wasDragged.current = true;
            if (by !== 0) move(grip, by);
          });
        }}
        onClick={({ currentTarget, detail }) =>
          (detail === 0 || !wasDragged.current) && order.items.value.length > 1 && setAnchor(currentTarget)
        }
      />
      {anchor && <Menu label={label} anchor={anchor} items={choices(anchor)} onClose={() => setAnchor(undefined)} />}
    </>
  );
}

function Duration({ order, itemKey, item, name, kind, usual }: Props): ReactElement {
  const t = useText();
  const typing = useTyping(
    { value: item.duration, onChange: (duration, gesture) => order.change(itemKey, { duration }, gesture) },
    NUMBERS,
  );
  return (
    <div className={css.duration}>
      <input
        {...typing}
        type="number"
        className={css.seconds}
        aria-label={t(kind === 'pdf' ? 'playlists.page_seconds_of' : 'playlists.seconds_of', { name })}
        placeholder={usual === undefined ? t('playlists.whole') : String(Math.round(usual * 10) / 10)}
        min={1}
        max={DAY / SECOND}
        step="any"
      />
      <span className={css.unit} aria-hidden="true">
        {t(kind === 'pdf' ? 'playlists.page_unit' : 'playlists.unit')}
      </span>
    </div>
  );
}

function HoursButton({ order, itemKey, item, name }: Props): ReactElement {
  const t = useText();
  const [asking, setAsking] = useState(false);
  return (
    <div className={css.hours}>
      <IconButton
        icon={Clock}
        className={classes(hasHours(item) && css.limited)}
        label={t('playlists.hours.of', { name })}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      />
      {asking && (
        <HoursDialog
          name={name}
          hours={item}
          onChange={(hours) => order.change(itemKey, hours)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export const ItemRow = memo((props: Props): ReactElement => {
  const { order, itemKey, item, name, kind, thumbnail = null, layout, preview, detail, warning } = props;
  const t = useText();
  const icon = kind === 'playlist' ? ListVideo : kind && kind !== 'layout' && KIND_ICONS[kind];
  const hours = hoursSummary(useHost().language.value, item);

  function remove(button: HTMLElement): void {
    const row = button.closest('li') as HTMLElement;
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    const next = neighbour?.querySelector<HTMLElement>(':scope > button:last-child');
    (next ?? row.closest('section')?.querySelector('button'))?.focus();
    order.remove(itemKey);
  }

  return (
    <li className={css.row}>
      <Grip {...props} />
      <span className={classes(picture, css.picture)}>
        {layout && <StageView layout={layout} preview={preview} mode="thumbnail" className={filling} />}
        {!layout && (icon || warning) && (
          <StoredImage path={thumbnail} alt="" className={filling} icon={icon || CircleOff} iconSize={18} />
        )}
      </span>
      <div className={css.words}>
        <p className={css.name} title={name}>
          {name}
        </p>
        {warning ? (
          <p className={css.warning} title={warning}>
            <Icon of={TriangleAlert} size={13} />
            <span className={css.warningText}>{warning}</span>
          </p>
        ) : (
          <p className={css.detail} title={hours || undefined}>
            {hours && <span className={css.hoursText}>{hours} · </span>}
            {detail}
          </p>
        )}
      </div>
      {/* A nested playlist's items keep their own durations and transitions. */}
      {kind && kind !== 'playlist' && (
        <>
          <Duration {...props} />
          <BareSelect
            className={css.transition}
            label={t('playlists.transition_of', { name })}
            options={TRANSITIONS.map((value) => ({ value, label: t(`playlists.transitions.${value}`) }))}
            value={item.transition}
            onChange={(transition) => order.change(itemKey, { transition })}
          />
        </>
      )}
      {kind && <HoursButton {...props} />}
      <IconButton
        icon={X}
        className={css.remove}
        label={t('playlists.remove', { name })}
        onClick={({ currentTarget }) => remove(currentTarget)}
      />
    </li>
  );
});
