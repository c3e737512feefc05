import { type ReactElement, useState } from 'react';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import { useText } from '#features/kit/host/host.ts';
import { Field } from '#ui/field.tsx';
import { timeOf } from '../calendar/week.ts';
import * as css from '../channels.css.ts';

const RANGE = { min: '2000-01-01', max: '2999-12-31' };

type Part = 'date' | 'time';

interface Props {
  timezone: string;
  /** Of the device's clock, as in `wallClock`. */
  reading: number;
  onPick(reading: number): void;
}

export function MomentFields({ timezone, reading, onPick }: Props): ReactElement {
  const t = useText();
  // Half a date is not a moment yet. It stays in its field until the focus leaves.
  const [unfinished, setUnfinished] = useState<Partial<Record<Part, string>>>({});
  const clock = wallClock(timezone);
  const parts = { date: dateOf(reading), time: timeOf(reading) };
  const actual = timeOf(clock.readingAt(clock.instantOf(reading)));

  function enter(part: Part, { value, validity }: HTMLInputElement): void {
    const entered = { ...parts, [part]: value };
    const whole = value !== '' && validity.valid;
    setUnfinished(whole ? {} : { [part]: value });
    if (whole) onPick(Date.parse(`${entered.date}T${entered.time}Z`));
  }

  const field = (part: Part): ReactElement => (
    <div className={part === 'date' ? css.date : css.time}>
      <Field
        {...(part === 'date' && RANGE)}
        type={part}
        label={t(`channels.moment.${part}`)}
        value={unfinished[part] ?? parts[part]}
        onInput={({ currentTarget }) => enter(part, currentTarget)}
        onBlur={() => setUnfinished({})}
      />
    </div>
  );

  return (
    <div className={css.moment}>
      {field('date')}
      {field('time')}
      {actual !== parts.time && <p className={css.small}>{t('channels.moment.skipped', { time: actual })}</p>}
    </div>
  );
}
