import { type ReactElement, useMemo } from 'react';
import { MINUTE } from '#contract/constants.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { wallClock } from '#domain/wall-clock.ts';
import de from '#locales/de/weather.json';
import en from '#locales/en/weather.json';
import ru from '#locales/ru/weather.json';
import { useNow } from '#stage/component-view.tsx';
import { type ScaledProps, scaledView } from '#stage/scaled-view.tsx';
import { degreesText, outlookAt, sampleOutlook } from './outlook.ts';
import { SkyIcon } from './sky-icon.tsx';
import * as css from './view.css.ts';

function Weather({ zone, context, aspect, t }: ScaledProps<ZoneOf<'weather'>>): ReactElement | null {
  const { weather, screen, timezone, language } = context;
  const time = useNow(context, MINUTE);
  const clock = useMemo(() => wallClock(timezone), [timezone]);
  const weekday = useMemo(() => new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' }), [language]);

  const isSample = !screen && !weather;
  const outlook = isSample ? sampleOutlook(clock, time) : weather?.forecast && outlookAt(weather.forecast, clock, time);
  if (!outlook) {
    if (screen || !weather) return null;
    return (
      <div className={css.lack}>
        {t(`weather.lacks.${weather.status === 'ready' ? 'unavailable' : weather.status}`)}
      </div>
    );
  }

  const { now, days } = outlook;
  const shape = aspect > 2.2 ? 'wide' : aspect < 0.8 ? 'tall' : 'square';
  return (
    <>
      {zone.title && (
        <div className={css.title} dir="auto">
          {zone.title}
        </div>
      )}
      <div className={css.body[shape]}>
        <div className={css.now[shape]}>
          <SkyIcon sky={now.sky} night={now.night} size={3.2} />
          <div>
            <div className={css.degrees}>
              {degreesText(now.celsius, zone.unit)}
              <span className={css.unit}>{zone.unit === 'celsius' ? 'C' : 'F'}</span>
            </div>
            <div className={css.sky}>{t(`weather.skies.${now.sky}`)}</div>
          </div>
        </div>
        {zone.days > 0 && (
          <div className={css.days[shape]}>
            {days.slice(0, zone.days).map(({ midnight, sky, high, low }) => (
              <div key={midnight} className={css.day[shape]}>
                <div className={css.weekday}>{weekday.format(midnight)}</div>
                <SkyIcon sky={sky} size={shape === 'tall' ? 2 : 2.6} />
                <div className={css.range}>
                  <span className={css.high}>{degreesText(high, zone.unit)}</span>{' '}
                  <span className={css.low}>{degreesText(low, zone.unit)}</span>
                </div>
              </div>
            ))}
          </div>
        )}
      </div>
      <div className={isSample ? css.sample : css.credit}>{t(isSample ? 'weather.sample' : 'weather.credit')}</div>
    </>
  );
}

export const mount = scaledView(Weather, { en: { weather: en }, de: { weather: de }, ru: { weather: ru } });
