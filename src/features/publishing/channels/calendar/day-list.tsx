import type { ReactElement } from 'react';
import { DAY } from '#contract/constants.ts';
import { weekdayOf } from '#domain/recurrence.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { strong } from '#ui/layout.css.ts';
import { lineText, paint } from '../channels.css.ts';
import type { Layouts } from '../layouts.tsx';
import type { Planner } from '../planner.ts';
import * as css from './calendar.css.ts';
import { type Block, dateFormat, holds, hoursOf } from './week.ts';
import { claimText } from './wording.ts';

/** The calendar where seven columns do not fit: one day at a time. */
export function DayList({ planner, layouts }: { planner: Planner; layouts: Layouts }): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const [week, reading, now] = [planner.week.value, planner.reading.value, planner.nowReading.value];
  const shown = week[weekdayOf(Math.floor(reading / DAY)) - 1];
  const short = dateFormat(language, { weekday: 'short' });
  const long = dateFormat(language, { weekday: 'long' });

  function span(block: Block): ReactElement {
    const { kind, label, style } = layouts.lookOf(block);
    return (
      <button
        key={block.from}
        type="button"
        className={classes(css.listed, paint[kind], block.source === 'default' && css.byDefault)}
        style={style}
        aria-current={holds(block, reading) || undefined}
        onClick={() => planner.pick(block.from)}
      >
        <span className={lineText}>
          <span className={strong}>{label}</span>
          <span className={css.listedNote}>{`${hoursOf(block)} · ${claimText(t, planner.ruleOf(block))}`}</span>
        </span>
        {holds(block, now) && <Badge>{t('channels.calendar.now')}</Badge>}
      </button>
    );
  }

  return (
    <>
      <div className={css.strip}>
        {week.map((day, place) => (
          <button
            key={place}
            type="button"
            className={css.stripDay}
            aria-label={`${long.format(day.midnight)} ${dateOf(day.midnight)}`}
            aria-pressed={day === shown}
            onClick={() => planner.pick(day.midnight + (reading % DAY))}
          >
            {short.format(day.midnight)}
            <span className={classes(css.dayNumber, now - (now % DAY) === day.midnight && css.today)}>
              {new Date(day.midnight).getUTCDate()}
            </span>
          </button>
        ))}
      </div>
      <div className={css.list}>{shown?.blocks.map(span)}</div>
    </>
  );
}
