import { Zap } from 'lucide';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { paint } from '../channels.css.ts';
import type { Layouts } from '../layouts.tsx';
import type { Planner } from '../planner.ts';
import { nameOf } from '../rules/named.ts';
import * as css from './calendar.css.ts';
import { type Block, type Day, dateFormat, holds, hoursOf, timeOf } from './week.ts';
import { claimText } from './wording.ts';

const SNAP = 30 * MINUTE;
const MARKED_HOURS = [0, 3, 6, 9, 12, 15, 18, 21];

const share = (length: number): string => `${(100 * length) / DAY}%`;

export function WeekGrid({ planner, layouts }: { planner: Planner; layouts: Layouts }): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const [reading, now] = [planner.reading.value, planner.nowReading.value];
  const short = dateFormat(language, { weekday: 'short' });
  const long = dateFormat(language, { weekday: 'long' });

  const ref = useRef<HTMLDivElement>(null);
  const moved = useRef(false);
  useLayoutEffect(() => {
    if (moved.current) ref.current?.querySelector<HTMLElement>('[aria-current]')?.focus();
    moved.current = false;
  }, [reading]);

  function press(event: KeyboardEvent, block: Block): void {
    const before = planner.week.value.flatMap(({ blocks }) => blocks).find(({ to }) => to === block.from);
    const next = {
      ArrowUp: before?.from ?? block.from - SNAP,
      ArrowDown: block.to,
      ArrowLeft: reading - DAY,
      ArrowRight: reading + DAY,
    }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    moved.current = true;
    planner.pick(next);
  }

  function click(event: MouseEvent<HTMLElement>, { from, to }: Block): void {
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const pointed = from + ((to - from) * (event.clientY - top)) / height;
    planner.pick(Math.max(from, Math.floor(Math.min(pointed, to - 1) / SNAP) * SNAP));
  }

  function open(block: Block): void {
    const rule = planner.ruleOf(block);
    if (rule) planner.edit(rule);
    else planner.add('schedules');
  }

  function span(block: Block, place: number): ReactElement {
    const { kind, label, style } = layouts.lookOf(block);
    const rule = planner.ruleOf(block);
    const length = block.to - block.from;
    const current = holds(block, reading);
    const description = `${hoursOf(block)}, ${label}, ${claimText(t, planner.ruleOf(block))}`;
    return (
      <button
        key={place}
        type="button"
        className={classes(css.block, paint[kind], rule ? css.ruled : css.byDefault)}
        style={{ ...style, top: share(block.from % DAY), height: share(length) }}
        title={description}
        aria-label={description}
        aria-current={current || undefined}
        tabIndex={current ? 0 : -1}
        // A click that the keyboard made has no place.
        onClick={(event) => (event.detail === 0 ? open(block) : click(event, block))}
        onDblClick={() => open(block)}
        onKeyDown={(event) => press(event, block)}
      >
        {length >= HOUR / 2 && (
          <span className={classes(css.blockTitle, length < HOUR && css.squeezed)}>
            {block.source === 'override' && <Icon of={Zap} size={11} />}
            <span className={css.blockLine}>{label}</span>
          </span>
        )}
        {rule && length >= 1.5 * HOUR && <span className={css.blockLine}>{hoursOf(block)}</span>}
        {rule && length >= 2.5 * HOUR && <span className={css.blockLine}>{nameOf(rule)}</span>}
      </button>
    );
  }

  function column({ midnight, blocks }: Day, place: number): ReactElement {
    const within = (moment: number): boolean => midnight <= moment && moment < midnight + DAY;
    return (
      <fieldset key={place} className={css.day} aria-label={`${long.format(midnight)} ${dateOf(midnight)}`}>
        <div className={css.dayName} aria-hidden="true">
          {short.format(midnight)}
          <span className={classes(css.dayNumber, within(now) && css.today)}>{new Date(midnight).getUTCDate()}</span>
        </div>
        <div className={css.hours}>
          {blocks.map(span)}
          {within(now) && <div className={css.now} style={{ top: share(now - midnight) }} />}
          {within(reading) && reading !== now && (
            <div className={css.picked} style={{ top: share(reading - midnight) }} />
          )}
        </div>
      </fieldset>
    );
  }

  return (
    <div ref={ref} className={css.grid}>
      <div className={css.axis} aria-hidden="true">
        {MARKED_HOURS.map((hour) => (
          <span key={hour}>{timeOf(hour * HOUR)}</span>
        ))}
      </div>
      {planner.week.value.map(column)}
    </div>
  );
}
