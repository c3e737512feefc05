import { DAY, MINUTE, SECOND } from '#contract/constants.ts';

/** From `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d{1,3})?)?(Z|[+-]\d\d:\d\d)?$/i;

export function readNumber(text: string): number | undefined {
  return /^[+-]?\d{1,15}(?:\.\d{1,15})?$/.test(text.trim()) ? Number(text) : undefined;
}

/** An ISO date, minute or instant, as the span that it names. It is in UTC unless it carries an offset. */
export function readInstant(text: string): Span | undefined {
  const [, date, minute, second, fraction, offset = 'Z'] = INSTANT.exec(text.trim()) ?? [];
  const start = Date.parse(`${date}T${minute ?? '00:00'}${second ?? ':00'}${fraction ?? ''}${offset.toUpperCase()}`);
  // `Date.parse` turns 30 February into a day in March.
  if (!date || Number.isNaN(start) || !new Date(date).toISOString().startsWith(date)) return undefined;

  if (fraction) return { start, end: start + 1 };
  if (second) return { start, end: start + SECOND };
  return { start, end: start + (minute ? MINUTE : DAY) };
}
