import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { calendar, event, utcStamp } from '../../support/calendars.ts';
import { screenShowing } from '../../support/plugins.ts';
import type { Customer } from './capped-server.ts';
import { atMost, counted, type Entries, expectRefused, expectTaken, faulted, list } from './entry.ts';
import { serviceOf } from './services.ts';

function book({ admin }: Customer, room: number, start: number, length = MINUTE) {
  const [starts_at, ends_at] = [start, start + length].map((instant) => new Date(instant).toISOString());
  return admin.post(`/room_booking/${room}/meetings`, { starts_at, ends_at });
}

export const rooms: Entries = {
  'ROOM_LIMITS.meetings': counted(async (customer) => {
    const room = await customer.create('room_booking', {});
    return (count) => book(customer, room, Date.now() + count * HOUR);
  }),
  'ROOM_LIMITS.meetingDays': atMost(async (customer) => {
    const room = await customer.create('room_booking', {});
    return (days) => book(customer, room, Date.now() + HOUR, days * DAY);
  }),
  'ROOM_LIMITS.signHours': atMost(async ({ admin, create }, limit) => {
    const sign = await screenShowing(admin, 'room_booking', await create('room_booking', {}));
    return (hours) => sign.act('book', { until: Date.now() + limit * HOUR + (hours - limit) * 5 * MINUTE });
  }),

  'CALENDAR_LIMITS.daysAhead': {
    async run(customer, limit) {
      const [faultOf, now] = [await serviceOf(customer, 'calendar'), Date.now()];
      expect(await faultOf(calendar(event('Soon', now + HOUR, now + 2 * HOUR)))).toBeUndefined();
      await expectRefused(customer, () => book(customer, faultOf.item, now + (limit + 2) * DAY), /that far ahead/);
      expectTaken(await book(customer, faultOf.item, now + limit * DAY - MINUTE));
    },
  },
  'CALENDAR_LIMITS.meetings': faulted(async (customer) => {
    const faultOf = await serviceOf(customer, 'calendar');
    const at = (index: number) => Date.now() + HOUR + index * MINUTE;
    return (size) => faultOf(calendar(...list(size, (index) => event(`M${index}`, at(index), at(index + 1)))));
  }),
  'CALENDAR_LIMITS.steps': {
    // A file cannot ask for an exact number of steps, so this stays a tenth to either side.
    async run(customer, limit) {
      const faultOf = await serviceOf(customer, 'calendar');
      const tried = (dates: number) => {
        const series = `DTSTART:${utcStamp(Date.now() - 10 * DAY)} | DURATION:PT1M | RRULE:FREQ=MINUTELY;COUNT=1000`;
        return faultOf(calendar(...list(dates / 1000, (index) => `UID:${index} | ${series}`)));
      };
      expect(await tried(Math.round(0.9 * limit))).toBeUndefined();
      expect(await tried(Math.round(1.1 * limit))).toMatch(/recurrences take too long/);
    },
  },
};
