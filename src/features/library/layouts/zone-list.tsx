import { Frame, Lock, LockOpen, Pointer } from 'lucide';
import { type KeyboardEvent, type ReactElement, useId } from 'react';
import { useText } from '#features/kit/host/host.ts';
import { IconButton } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Icon } from '#ui/icon.tsx';
import type { Previewing } from '../content/stage-view.tsx';
import type { Design } from './design.ts';
import * as css from './editor.css.ts';
import { editorOf } from './zone-editors.ts';

interface Props {
  design: Design;
  previewing: Previewing;
  /** The canvas's keys work from here too. */
  onKey(event: KeyboardEvent): void;
}

/** The zones from the front to the back, and behind them all the layout itself. */
export function ZoneList({ design, previewing, onKey }: Props): ReactElement {
  const t = useText();
  const id = useId();
  const [{ width, height }, selection] = [design.layout.value, design.selection.value];

  return (
    <Card title={t('layouts.zones')}>
      <ul className={css.list} aria-label={t('canvas.front_to_back')}>
        {design.zones.value.toReversed().map((keyed) => {
          const { key, entry: zone } = keyed;
          const { text, lack } = editorOf(zone.kind).summarise(zone, previewing, t);
          const selected = selection.includes(keyed);
          return (
            <li key={key} className={css.line}>
              <button
                type="button"
                id={`${id}-${key}`}
                className={css.entry}
                aria-pressed={selected}
                onClick={(event) => (design.isAdding(event) ? design.toggle(key) : design.select(key))}
                onKeyDown={selected ? onKey : undefined}
              >
                <Icon of={editorOf(zone.kind).icon} />
                {t(editorOf(zone.kind).name)}{' '}
                <span className={css.holds} data-lack={lack}>
                  {text}
                </span>
                {zone.interaction && (
                  <span role="img" aria-label={t('layouts.interaction.title')} className={css.mark}>
                    <Icon of={Pointer} />
                  </span>
                )}
              </button>
              <IconButton
                icon={zone.locked ? Lock : LockOpen}
                label={t(zone.locked ? 'canvas.unlock' : 'canvas.lock')}
                aria-describedby={`${id}-${key}`}
                className={zone.locked ? undefined : css.unlocked}
                onClick={() => design.lock(!zone.locked, [keyed])}
              />
            </li>
          );
        })}
        <li>
          <button
            type="button"
            className={css.entry}
            aria-pressed={selection.length === 0}
            onClick={() => design.select()}
          >
            <Icon of={Frame} />
            {t('content.layouts.single')} <span className={css.holds}>{`${width} × ${height}`}</span>
          </button>
        </li>
      </ul>
    </Card>
  );
}
