import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#contract/constants.ts';
import { readCalendar } from '#plugins/room_booking/server/calendar/reading.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { calendar, utcStamp } from '../support/calendars.ts';

// Europe's clocks go forward on 28 March 2027, and America's on the 14th.
const [FROM, TO] = [Date.UTC(2027, 2, 20), Date.UTC(2027, 3, 10)];
const short = (instant: number) => new Date(instant).toISOString().slice(5, 16);
const read = async (file: string | Buffer, encoding?: string) =>
  readCalendar(Buffer.from(file), encoding, 'Europe/Berlin', FROM, TO);
const shown = async (...events: string[]) =>
  (await read(calendar(...events))).meetings.map(
    ({ start, end, title }) => `${short(start)} ${(end - start) / HOUR}h ${title}`,
  );

const BERLIN = 'TZID=W. Europe Standard Time';
const WEEKLY = `UID:a | SUMMARY:Team | DTSTART;${BERLIN}:20120102T090000 | DTEND;${BERLIN}:20120102T100000 | RRULE:FREQ=WEEKLY;BYDAY=MO`;
const exception = (day: string, lines: string, range = '') =>
  `UID:a | RECURRENCE-ID;${range}${BERLIN}:2027${day}T090000 | ${lines}`;

test('an old series in a Windows zone that the file does not define keeps its hour when the clocks change', async () => {
  expect(await shown(WEEKLY)).toEqual(['03-22T08:00 1h Team', '03-29T07:00 1h Team', '04-05T07:00 1h Team']);
});

test('occurrences are left out, cancelled, and moved out of and into the days that are read', async () => {
  expect(
    await shown(
      `${WEEKLY} | EXDATE:20270322T080000Z`,
      exception('0329', 'STATUS:CANCELLED'),
      exception('0405', 'DTSTART:20270601T080000Z | DURATION:PT1H'),
      exception('0607', 'DTSTART:20270401T120000Z | DURATION:PT2H | SUMMARY:Early | SEQUENCE:2'),
      exception('0607', 'DTSTART:20270402T120000Z | DURATION:PT2H | SUMMARY:Superseded | SEQUENCE:1'),
    ),
  ).toEqual(['04-01T12:00 2h Early']);
  expect(
    await shown(`${WEEKLY} | STATUS:CANCELLED`, exception('0329', 'DTSTART:20270329T120000Z | DURATION:PT1H')),
  ).toEqual([]);
});

test('an exception for this and future occurrences moves them all', async () => {
  const later = exception(
    '0329',
    `DTSTART;${BERLIN}:20270329T110000 | DURATION:PT30M | SUMMARY:Later`,
    'RANGE=THISANDFUTURE;',
  );
  expect(await shown(WEEKLY, later)).toEqual([
    '03-22T08:00 1h Team',
    '03-29T09:00 0.5h Later',
    '04-05T09:00 0.5h Later',
  ]);
});

test.each([
  ['an all-day event', 'DTSTART;VALUE=DATE:20270328 | DTEND;VALUE=DATE:20270329', ['03-27T23:00 23h']],
  ['a bare date', 'DTSTART:20270322', ['03-21T23:00 24h']],
  ['a long event that began before', 'DTSTART:20270301T000000Z | DTEND:20270321T000000Z', ['03-01T00:00 480h']],
  ['a time with no zone', 'DTSTART:20270322T090000 | DURATION:PT1H', ['03-22T08:00 1h']],
  [
    'a zone behind a path',
    'DTSTART;TZID=/mozilla.org/1/America/New_York:20270322T090000 | DURATION:PT1H',
    ['03-22T13:00 1h'],
  ],
  [
    "Microsoft's name for UTC",
    'DTSTART;TZID="tzone://Microsoft/Utc":20270322T100000 | DURATION:PT1H',
    ['03-22T10:00 1h'],
  ],
  [
    'a rule with spaces',
    'DTSTART:20150706T090000Z | DURATION:PT1H | RRULE:FREQ=WEEKLY;INTERVAL=3;BYDAY=MO, TU',
    ['03-29T09:00 1h', '03-30T09:00 1h'],
  ],
  [
    'properties with no value',
    'DTSTART:20270322T090000Z | DURATION:PT1H | RRULE: | EXDATE;VALUE=DATE: | ORGANIZER;CN=Sixt | X-NOTE',
    ['03-22T09:00 1h'],
  ],
  [
    'the last of three days of the month',
    'DTSTART:20261230T090000Z | DURATION:PT1H | RRULE:FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1',
    ['03-30T09:00 1h'],
  ],
  [
    'the last Sunday of March',
    'DTSTART:20200329T090000Z | DURATION:PT1H | RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=SU;BYSETPOS=-1',
    ['03-28T09:00 1h'],
  ],
  [
    'the second day of the week, twice',
    'DTSTART:20270325T090000Z | DURATION:PT1H | RRULE:FREQ=WEEKLY;BYDAY=MO,TH,FR;BYSETPOS=2;COUNT=2',
    ['03-25T09:00 1h', '04-01T09:00 1h'],
  ],
  ['a free event', 'DTSTART:20270322T090000Z | DURATION:PT1H | TRANSP:TRANSPARENT', []],
  ['an unknown zone long ago', 'DTSTART;TZID=Nowhere:20100322T090000 | DURATION:PT1H', []],
  ['30 February', 'DTSTART:20200101T090000Z | DURATION:PT1H | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', []],
  [
    'added dates',
    'DTSTART:20200101T090000Z | DURATION:PT1H | RDATE;VALUE=PERIOD:20270322T090000Z/PT3H',
    ['03-22T09:00 3h'],
  ],
  [
    'the last working day of the month',
    'DTSTART:20260130T090000Z | DURATION:PT1H | RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1',
    ['03-31T09:00 1h'],
  ],
  [
    'a rule that ends in UTC',
    'DTSTART;TZID=Tokyo Standard Time:20270322T080000 | DURATION:PT1H | RRULE:FREQ=DAILY;UNTIL=20270322T230000Z',
    ['03-21T23:00 1h', '03-22T23:00 1h'],
  ],
  [
    'an all-day series with a day left out by its midnight',
    `DTSTART;VALUE=DATE:20270322 | RRULE:FREQ=DAILY;COUNT=2 | EXDATE;${BERLIN}:20270322T000000`,
    ['03-22T23:00 24h'],
  ],
])('%s', async (_, lines, expected) => {
  expect(await shown(`UID:a | SUMMARY:X | ${lines}`)).toEqual(expected.map((time) => `${time} X`));
});

const customZone = (rule: string) =>
  [
    'BEGIN:VTIMEZONE | TZID:Customized Time Zone',
    'BEGIN:STANDARD | DTSTART:16010101T030000 | TZOFFSETFROM:+0400 | TZOFFSETTO:+0300 | RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10 | END:STANDARD',
    `BEGIN:DAYLIGHT | DTSTART:16010101T020000 | TZOFFSETFROM:+0300 | TZOFFSETTO:+0400 | RRULE:${rule} | END:DAYLIGHT`,
    'END:VTIMEZONE',
  ].join(' | ');
const IN_CUSTOM_ZONE =
  'UID:a | SUMMARY:X | DTSTART;TZID=Customized Time Zone:20270322T090000 | DURATION:PT1H | RRULE:FREQ=WEEKLY;COUNT=2';

test("a zone of the calendar's own is taken from its definition", async () => {
  expect(await shown(customZone('FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3'), IN_CUSTOM_ZONE)).toEqual([
    '03-22T06:00 1h X',
    '03-29T05:00 1h X',
  ]);
});

test('the title of a private series is dropped, in its exceptions too', async () => {
  const moved = exception('0329', 'DTSTART:20270329T120000Z | DURATION:PT1H | SUMMARY:Team, later');
  const { meetings } = await read(calendar(`${WEEKLY} | CLASS:CONFIDENTIAL`, moved));
  expect(meetings.map((meeting) => [meeting.title, meeting.private])).toEqual(Array(3).fill(['', true]));
});

test('a line may be folded inside a character', async () => {
  const file = Buffer.from(calendar('SUMMARY:Я\\, ты | DTSTART:20270322'));
  const middle = file.indexOf('Я') + 1;
  const folded = Buffer.concat([file.subarray(0, middle), Buffer.from('\r\n '), file.subarray(middle)]);
  expect((await read(folded)).meetings[0].title).toBe('Я, ты');
});

test.each([
  ['zone', calendar(IN_CUSTOM_ZONE)],
  ['event', calendar('UID:a | SUMMARY:No start')],
  ['event', calendar('DTSTART:20150322T090000Z | DURATION:PT1H | RRULE:FREQ=SOMETIMES')],
  ['crowded', calendar('DTSTART:20270322T090000Z | DURATION:PT1M | RRULE:FREQ=MINUTELY;COUNT=2001')],
  ['endless', calendar('DTSTART:20200101T090000Z | DURATION:PT1M | RRULE:FREQ=SECONDLY')],
  ['endless', calendar(customZone('FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'), IN_CUSTOM_ZONE)],
])('a calendar is refused for %s', async (cause, file) => {
  await expect(read(file)).rejects.toMatchObject({ code: `calendar.${cause}` });
});

test('a weekly rule gives the days that counting through the calendar gives, however old it is', async () => {
  const NAMES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
  const monday = Date.UTC(2027, 2, 22, 9);
  const rules = [
    fc.nat(600),
    fc.integer({ min: 1, max: 4 }),
    fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
  ] as const;
  await fc.assert(
    fc.asyncProperty(...rules, async (age, interval, days) => {
      const first = monday - 7 * age * DAY;
      const expected = [];
      for (let week = first; week < TO; week += 7 * interval * DAY)
        expected.push(...days.map((day) => week + day * DAY));
      const rule = `FREQ=WEEKLY;INTERVAL=${interval};BYDAY=${days.map((day) => NAMES[day])}`;
      const { meetings } = await read(calendar(`DTSTART:${utcStamp(expected[0])} | DURATION:PT1H | RRULE:${rule}`));
      expect(meetings.map(({ start }) => start)).toEqual(expected.filter((start) => FROM < start && start < TO));
    }),
    { seed: 1 },
  );
});

test('a file with a piece missing is refused with a cause, or gives meetings that make sense', async () => {
  const file = calendar(WEEKLY, exception('0329', 'DTSTART:20270329T120000Z | DURATION:PT1H'));
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length), fc.nat(30), async (place, length) => {
      const result = await read(file.slice(0, place) + file.slice(place + length)).catch((error) => error);
      expect(
        result instanceof Refusal || result.meetings.every(({ start, end }) => start < end && start < TO && end > FROM),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});

const GOOD = 'UID:good | SUMMARY:Good | DTSTART:20270322T090000Z | DURATION:PT1H';
const ended = (rule: string) => `DTSTART:20190105T090000Z | DTEND:20190105T100000Z | RRULE:${rule}`;

test.each([
  ['an empty rule', calendar(GOOD, ended(''))],
  ['an ended rule that makes no sense', calendar(GOOD, ended('FREQ=SOMETIMES;UNTIL=20190722T080000Z'))],
  ['an old event with an odd end', calendar(GOOD, 'DTSTART:20190105T090000Z | DTEND:later')],
  ['an odd event of years ahead', calendar(GOOD, 'DTSTART:20400105T090000Z | RRULE:FREQ=SOMETIMES')],
  ['a free event with no start', calendar(GOOD, 'TRANSP:TRANSPARENT')],
  ['a line after its end', `${calendar(GOOD)}X-COMMENT:Cached`],
  ['300 ended daily series', calendar(GOOD, ...Array(300).fill(ended('FREQ=DAILY;COUNT=365')))],
  ['an old title in a code page', Buffer.from(calendar(GOOD, `${ended('')} | SUMMARY:Büro`), 'latin1')],
])('a calendar with %s is read', async (_, file) => {
  expect((await read(file)).meetings.map(({ title }) => title)).toEqual(['Good']);
});

test('an odd exception of years ago does not spoil its series', async () => {
  const old = 'UID:a | RECURRENCE-ID;TZID=Nowhere:20130107T090000 | DTSTART:never';
  expect(await shown(`${WEEKLY} | EXDATE;TZID=Nowhere:20130114T090000`, old)).toEqual(await shown(WEEKLY));
});

test('a title that is not UTF-8 is read only in an encoding that is named', async () => {
  const file = Buffer.from(calendar('SUMMARY:Büro | DTSTART:20270322'), 'latin1');
  await expect(read(file)).rejects.toMatchObject({ code: 'encoding_needed' });
  expect((await read(file, 'windows-1252')).meetings[0].title).toBe('Büro');
});

const DAY_NAMES = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const weekdays = fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 });

async function expectStarts(rule: string, starts: number[]) {
  const { meetings } = await read(calendar(`DTSTART:${utcStamp(starts[0])} | DURATION:PT1H | RRULE:${rule}`));
  expect(meetings.map(({ start }) => start)).toEqual(starts.filter((start) => FROM < start && start < TO));
}

test('a counted daily rule ends where counting through the calendar ends', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(400),
      fc.integer({ min: 1, max: 6 }),
      weekdays,
      fc.nat(12),
      async (age, interval, days, short) => {
        const all = [];
        for (let day = FROM + 9 * HOUR - (age + 42) * DAY; day < TO; day += interval * DAY)
          if (days.includes(new Date(day).getUTCDay())) all.push(day);
        const starts = all.slice(0, Math.max(all.length - short, 1));
        await expectStarts(
          `FREQ=DAILY;INTERVAL=${interval};COUNT=${starts.length};BYDAY=${days.map((day) => DAY_NAMES[day])}`,
          starts,
        );
      },
    ),
    { seed: 1 },
  );
});

test('a position picks from the days that each month has', async () => {
  const places = fc.constantFrom(1, 2, 4, -1, -2);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(40),
      fc.integer({ min: 1, max: 3 }),
      weekdays,
      places,
      async (age, interval, days, place) => {
        const starts = [];
        for (let month = 2 - age; month < 4; month += interval) {
          const length = new Date(Date.UTC(2027, month + 1, 0)).getUTCDate();
          const dates = Array.from({ length }, (_, day) => Date.UTC(2027, month, day + 1, 9));
          starts.push(
            dates.filter((date) => days.includes(new Date(date).getUTCDay())).at(place > 0 ? place - 1 : place),
          );
        }
        await expectStarts(
          `FREQ=MONTHLY;INTERVAL=${interval};BYSETPOS=${place};BYDAY=${days.map((day) => DAY_NAMES[day])}`,
          starts,
        );
      },
    ),
    { seed: 1 },
  );
});
