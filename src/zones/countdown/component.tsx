import { type ReactElement, useMemo } from 'react';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { Translate } from '#contract/texts.ts';
import { wallClock } from '#domain/wall-clock.ts';
import de from '#locales/de/countdown.json';
import en from '#locales/en/countdown.json';
import ru from '#locales/ru/countdown.json';
import { useNow } from '#stage/component-view.tsx';
import { type ScaledProps, scaledView } from '#stage/scaled-view.tsx';
import { type Part, remainingAt } from './remaining.ts';
import * as css from './view.css.ts';

/** Between them they take every plural form of a whole number. */
const COUNTS = [1, 2, 5];

/** It keeps the room of its unit's longest form, so nothing moves as it counts. */
function Figure({ part: [unit, count], t }: { part: Part; t: Translate }): ReactElement {
  const nameAt = (count: number): string => t(`countdown.units.${unit}`, { count });
  const digits = String(count).padStart(unit === 'days' ? 1 : 2, '0');
  return (
    <div>
      <div className={css.number}>
        {digits.split('').map((digit, place) => (
          <span key={place} className={css.digit}>
            {digit}
          </span>
        ))}
      </div>
      <div className={css.unit}>
        {[...new Set(COUNTS.map(nameAt))].map((name) => (
          <span key={name} className={name === nameAt(count) ? css.form : css.otherForm}>
            {name}
          </span>
        ))}
      </div>
    </div>
  );
}

function Countdown({ zone, context, aspect, t }: ScaledProps<ZoneOf<'countdown'>>): ReactElement {
  const now = useNow(context, zone.precision === 'seconds' ? SECOND : MINUTE);
  const clock = useMemo(() => wallClock(context.timezone), [context.timezone]);
  const parts = remainingAt(zone, clock, now);
  if (parts.length === 0) {
    return (
      <div className={css.ended} dir="auto">
        {zone.end_text || (!context.screen && t('countdown.ended'))}
      </div>
    );
  }

  const shape = aspect < 0.6 ? 'column' : aspect < 1.4 && parts.length === 4 ? 'pairs' : 'row';
  return (
    <>
      {zone.title && (
        <div className={css.heading}>
          <div className={css.title} dir="auto">
            {zone.title}
          </div>
        </div>
      )}
      <div className={css.parts[shape]} role="timer">
        {parts.map((part) => (
          <Figure key={part[0]} part={part} t={t} />
        ))}
      </div>
    </>
  );
}

export const mount = scaledView(Countdown, { en: { countdown: en }, de: { countdown: de }, ru: { countdown: ru } });
