import { DAY, HOUR, MINUTE, SECOND } from '#contract/constants.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { WallClock } from '#domain/wall-clock.ts';

export type Part = [unit: 'days' | 'hours' | 'minutes' | 'seconds', count: number];

/**
 * The time that will really pass until the end, so the count never jumps at a clock change. Days alone are counted by
 * the calendar, and give way to hours and minutes on the last one. Empty once it has ended.
 */
export function remainingAt(
  { date, time, precision }: Pick<ZoneOf<'countdown'>, 'date' | 'time' | 'precision'>,
  clock: WallClock,
  now: number,
): Part[] {
  const reading = Date.parse(`${date}T${time}Z`);
  const exact = clock.instantOf(reading) - now;
  if (exact <= 0) return [];
  const nights = Math.floor(reading / DAY) - Math.floor(clock.readingAt(now) / DAY);
  if (precision === 'days' && nights > 0) return [['days', nights]];

  // Rounded up, so that it never shows zero before the end.
  const step = precision === 'seconds' ? SECOND : MINUTE;
  const left = Math.ceil(exact / step) * step;
  const parts: Part[] = [
    ['days', Math.floor(left / DAY)],
    ['hours', Math.floor((left % DAY) / HOUR)],
    ['minutes', Math.floor((left % HOUR) / MINUTE)],
    ['seconds', (left % MINUTE) / SECOND],
  ];
  return parts.slice(left < DAY ? 1 : 0, precision === 'seconds' ? 4 : 3);
}
