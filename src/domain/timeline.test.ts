import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#contract/constants.ts';
import { overrideFaults, scheduleFaults } from './schedule-faults.ts';
import { claimsAt, timeline } from './timeline.ts';

/** Each with a day shortly before one of its clock changes: both ways, at midnight, and by half an hour. */
const PLACES = [
  ['Europe/London', '2027-03-25'],
  ['Europe/London', '2027-10-28'],
  ['America/Santiago', '2027-09-02'],
  ['America/Havana', '2027-11-04'],
  ['Australia/Lord_Howe', '2027-04-01'],
  ['Pacific/Kiritimati', '2027-12-28'],
];
const DAYS = 6;

const isoDay = (time: number) => new Date(time).toISOString().slice(0, 10);
const shifted = (date: string, days: number) => isoDay(Date.parse(date) + days * DAY);
const time = fc
  .tuple(fc.constantFrom('00', '01', '02', '03', '12', '23'), fc.constantFrom('00', '15', '30', '59'))
  .map((parts) => parts.join(':'));

function rulesAround(day: string) {
  const date = (min: number, max: number) => fc.integer({ min, max }).map((days) => shifted(day, days));
  const schedule = fc.record({
    schedule_layout_id: fc.integer({ min: 2, max: 9 }),
    schedule_screen: fc.constantFrom('on', 'off'),
    schedule_start_time: time,
    schedule_end_time: time,
    schedule_allday: fc.constantFrom(false, false, true),
    schedule_overnight: fc.boolean(),
    schedule_days: fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7]),
    recurrence_frequency: fc.constantFrom('days', 'weeks'),
    recurrence_count: fc.integer({ min: 1, max: 3 }),
    recurrence_duration_count: fc.integer({ min: 1, max: 2 }),
    recurrence_start_date: date(-25, 3),
    recurrence_end_type: fc.constantFrom('never', 'date', 'occurrences'),
    recurrence_end_date: date(0, DAYS),
    recurrence_end_occurrences: fc.integer({ min: 1, max: 15 }),
  });
  const override = fc.record({
    override_layout_id: fc.integer({ min: 2, max: 9 }),
    override_screen: fc.constant('on'),
    override_start_date: date(-1, DAYS),
    override_start_time: time,
    override_end_date: date(0, DAYS),
    override_end_time: time,
  });
  const valid = (rule, faults, maxLength) =>
    fc
      .array(
        rule.filter((one) => faults(one).length === 0),
        { maxLength },
      )
      .map((all: object[]) => all.map((one, index) => ({ ...one, id: index + 1 })));
  return fc.record({
    layout_id: fc.constant(1),
    schedules: valid(schedule, scheduleFaults, 4),
    overrides: valid(override, overrideFaults, 1),
  });
}

/** The manual's rules, read one day and one minute at a time, with none of the code under test. */
function naively(timeZone: string, from: number) {
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const minutes = Array.from({ length: (DAYS + 6) * 1440 }, (_, minute) => from - 3 * DAY + minute * MINUTE);
  const readings = minutes.map((instant) => format.format(instant));
  function instantOf(date: string, time: string) {
    const wanted = `${date} ${time}`;
    const index = readings.findIndex((reading) => reading >= wanted);
    if (index <= 0) return index === 0 ? -Infinity : Infinity;
    if (readings[index] === wanted) return minutes[index];
    return minutes[index - 1] + Date.parse(`${wanted}Z`) - Date.parse(`${readings[index - 1]}Z`);
  }

  function windowsOf(rule) {
    const windows = [];
    let week = 0;
    for (
      let step = 0, day = rule.recurrence_start_date;
      Date.parse(day) < from + (DAYS + 2) * DAY;
      day = shifted(day, 1), step++
    ) {
      const weekday = new Date(day).getUTCDay() || 7;
      if (weekday === 1 && step > 0) week++;
      const weekly = rule.recurrence_frequency === 'weeks';
      if ((weekly ? week : step) % rule.recurrence_count >= rule.recurrence_duration_count) continue;
      if (weekly && !rule.schedule_days.includes(weekday)) continue;
      if (rule.recurrence_end_type === 'date' && day > rule.recurrence_end_date) break;
      if (rule.recurrence_end_type === 'occurrences' && windows.length === rule.recurrence_end_occurrences) break;
      const [start, end] = rule.schedule_allday
        ? ['00:00', '00:00']
        : [rule.schedule_start_time, rule.schedule_end_time];
      windows.push([
        instantOf(day, start),
        instantOf(end === '00:00' || rule.schedule_overnight ? shifted(day, 1) : day, end),
      ]);
    }
    return windows;
  }

  return ({ schedules, overrides }) => {
    const all = [
      ...schedules.map((rule) => ({ name: `schedule ${rule.id}`, windows: windowsOf(rule) })),
      ...overrides.map((rule) => ({
        name: `override ${rule.id}`,
        windows: [
          [
            instantOf(rule.override_start_date, rule.override_start_time),
            instantOf(rule.override_end_date, rule.override_end_time),
          ],
        ],
      })),
    ];
    return (instant: number) =>
      all.findLast(({ windows }) => windows.some(([start, end]) => start <= instant && instant < end))?.name ??
      'default null';
  };
}

test.each(PLACES)('in %s from %s, the timeline agrees with a naive reading at every minute', (zone, day) => {
  const from = Date.parse(day);
  const read = naively(zone, from);
  const nameOf = ({ source, source_id }) => `${source} ${source_id}`;
  fc.assert(
    fc.property(rulesAround(day), (rules: any) => {
      const spans = timeline(rules, zone, from, from + DAYS * DAY);
      expect([...spans.map(({ start }) => start), from + DAYS * DAY]).toEqual([from, ...spans.map(({ end }) => end)]);
      const winnerAt = read(rules);
      for (const span of spans) {
        expect(nameOf(claimsAt(rules, zone, span.start)[0])).toBe(nameOf(span));
        for (let instant = span.start; instant < span.end; instant += MINUTE)
          if (winnerAt(instant) !== nameOf(span))
            expect.fail(`${new Date(instant).toISOString()}: ${nameOf(span)}, not ${winnerAt(instant)}`);
      }
    }),
    { numRuns: 60 },
  );
});
