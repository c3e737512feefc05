import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { displayTime } from '#domain/time-display.ts';

/** A format that writes a day of the month by the rules of a language. Names of weekdays and months alone are no dates. */
const LOCAL_DATE =
  /\bday: '(numeric|2-digit)'|\b(date|time)Style\b|\.to(Locale)?(Date|Time)String\(|Date\([^()]*\)\.toLocaleString\(/;

/** What passers-by read on a sign is written as their language does. */
const ON_SIGNS = ['src/plugins/room_booking/times.ts', 'src/zones/clock/view.ts'];

test('pages and mail write a date as yyyy-MM-dd HH:mm, and in no other way', () => {
  expect(displayTime(new Date(2027, 2, 4, 15, 6).getTime())).toBe('2027-03-04 15:06');
  const files = ['src', 'console', 'widgets'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('node_modules'))
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  );
  expect(files.filter((file) => LOCAL_DATE.test(readFileSync(file, 'utf8'))).sort()).toEqual(ON_SIGNS);
});
