import { useMemo } from 'react';
import { HOUR, type Language, MINUTE, SECOND } from '#contract/constants.ts';
import { useHost } from '#features/kit/host/host.ts';

export interface Formats {
  count(value: number): string;
  shortCount(value: number): string;
  duration(milliseconds: number): string;
  share(value: number | null): string;
  day(date: string): string;
}

function formatsIn(language: Language): Formats {
  const number = (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options).format;
  const weekday = new Intl.DateTimeFormat(language, { timeZone: 'UTC', weekday: 'short' }).format;
  const percent = number({ style: 'percent', maximumFractionDigits: 1 });
  return {
    count: number(),
    shortCount: number({ notation: 'compact', maximumFractionDigits: 1 }),
    duration(length) {
      const [unit, size] = length >= HOUR ? ['hour', HOUR] : length >= MINUTE ? ['minute', MINUTE] : ['second', SECOND];
      return number({ style: 'unit', unit, maximumFractionDigits: length < 10 * size ? 1 : 0 })(length / size);
    },
    // An outage is never rounded away.
    share: (value) => (value === null ? '–' : percent(value < 1 ? Math.min(value, 0.999) : 1)),
    day: (date) => `${date} ${weekday(Date.parse(date))}`,
  };
}

export function useFormats(): Formats {
  const language = useHost().language.value;
  return useMemo(() => formatsIn(language), [language]);
}
