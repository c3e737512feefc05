import { DAY } from '#contract/constants.ts';
import { CALENDAR_LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { defineWorker } from '#server/kernel/workers/run-worker.ts';
import { timezoneOfAccount } from '#server/modules/fleet/index.ts';
import type { Plugin } from '#server/modules/integrations/index.ts';
import { fields } from '../schema.ts';
import { agendaOf, type Diary, UNREAD } from './diary.ts';

const calendarWorker = defineWorker<typeof import('./calendar/reading.ts')>('calendar-worker', {
  lane: 'calendars',
  seconds: CALENDAR_LIMITS.seconds,
  tooHeavy: 'errors.calendar.endless',
});

/** The plugin without its routes, which need it to find and store rooms. */
export const rooms: Plugin<Diary> = {
  name: 'room_booking',
  fields,
  blank: { timezone: '', show_titles: true, sign_books: true, sign_changes: true, own: [], ...UNREAD },
  save: async (context, { service_id, document }, before) => ({
    ...document,
    timezone: document.timezone || (await timezoneOfAccount(context)),
    ...(service_id !== before.service_id && UNREAD),
  }),
  sourceOf: (_, room) => agendaOf(room),
  service: {
    type: 'calendar',
    async read({ now }, { account_id: account, name, document }, { body, encoding }) {
      // In whole days, so that a calendar that has not changed sends screens nothing.
      const today = now() - (now() % DAY);
      const read_until = today + (CALENDAR_LIMITS.daysAhead + 1) * DAY;
      const { meetings, isEmpty } = await calendarWorker.run(
        'readCalendar',
        [body, encoding, document.timezone, today - DAY, read_until],
        { account },
      );
      if (isEmpty && document.calendar.some(({ end }) => end > now()))
        throw new Refusal(422, 'calendar.emptied', { values: { name } });
      return { calendar: meetings, read_until, failing: false };
    },
    whileFailing: { failing: true },
  },
};
