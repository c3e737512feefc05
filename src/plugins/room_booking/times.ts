import { DAY } from '#contract/constants.ts';
import type { Translate } from '#contract/texts.ts';
import { dayAt } from '#domain/days.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import type { Meeting } from './schema.ts';

/** Words instants as a room's clock shows them. */
export interface Times {
  time(instant: number): string;
  date(instant: number): string;
  /** Nothing on the day of `seenFrom`, and else a short date. */
  otherDay(instant: number, seenFrom: number): string;
  /** The time, after its day if that is not the day of `seenFrom`. */
  moment(instant: number, seenFrom: number): string;
  /** From start to end, without the day on which it starts. */
  span(meeting: Pick<Meeting, 'start' | 'end' | 'all_day'>, t: Translate): string;
}

/** A sign writes dates as its language does, and a page as `yyyy-MM-dd`. */
export function timesIn(language: string, timeZone: string, hour12: boolean, on: 'sign' | 'page' = 'sign'): Times {
  const clock = wallClock(timeZone);
  const format = (options: Intl.DateTimeFormatOptions): ((instant: number) => string) =>
    new Intl.DateTimeFormat(language, { timeZone, ...options }).format;
  const time = format({ hour: hour12 ? 'numeric' : '2-digit', minute: '2-digit', hourCycle: hour12 ? 'h12' : 'h23' });
  const plainDate = (instant: number): string => dateOf(clock.readingAt(instant));
  const shortDate = on === 'page' ? plainDate : format({ weekday: 'short', day: 'numeric', month: 'short' });
  const otherDay: Times['otherDay'] = (instant, seenFrom) =>
    dayAt(clock, instant) === dayAt(clock, seenFrom) ? '' : shortDate(instant);
  const moment: Times['moment'] = (instant, seenFrom) => `${otherDay(instant, seenFrom)} ${time(instant)}`.trim();

  return {
    ...{ time, otherDay, moment },
    date:
      on === 'page'
        ? (instant) => `${format({ weekday: 'long' })(instant)} ${plainDate(instant)}`
        : format({ weekday: 'long', day: 'numeric', month: 'long' }),
    span({ start, end, all_day }, t) {
      // One that was ended early no longer lasts until midnight.
      if (!all_day || clock.readingAt(end) % DAY !== 0) return `${time(start)} – ${moment(end, start)}`;
      const date = otherDay(end - 1, start);
      return date ? t('room_booking.sign.all_days', { date }) : t('room_booking.sign.all_day');
    },
  };
}
