import { createHash } from 'node:crypto';
import { CALENDAR_LIMITS, LIMITS } from '#contract/limits.ts';
import { wallClock } from '#domain/wall-clock.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import type { Meeting } from '../../schema.ts';
import { type Entry, entriesIn, propertiesOf, textOf, UNDECODED } from './entries.ts';
import { type Expansion, occurrencesOf } from './series.ts';
import { inSlices } from './slices.ts';
import { zonesOf } from './zones.ts';

const says = (event: Entry, name: string, value: string): boolean => textOf(event, name).toUpperCase() === value;

/** RFC 5545 has a class that is not known taken as private. */
function isPrivate(event: Entry): boolean {
  return !says(event, 'class', '') && !says(event, 'class', 'PUBLIC');
}

function takesTheRoom(event: Entry): boolean {
  return !says(event, 'transp', 'TRANSPARENT') && !says(event, 'x-microsoft-cdo-busystatus', 'FREE');
}

function titleOf(event: Entry | undefined): string {
  if (!event) return '';
  if (propertiesOf(event, 'summary')[0]?.[2] === UNDECODED) throw new Refusal(422, 'encoding_needed');
  return textOf(event, 'summary').slice(0, LIMITS.textLength).replace(/\s+/g, ' ');
}

function meetingsOf(uid: string, events: Entry[], expansion: Expansion): Meeting[] {
  if (!events.some(takesTheRoom)) return [];
  // An exception need not repeat its series' class.
  const series = events.filter((event) => !textOf(event, 'recurrence-id'));
  const isSecret = series.some(isPrivate);
  return occurrencesOf(events, expansion)
    .filter(({ event }) => takesTheRoom(event))
    .map(({ event, start, end, isDate }) => {
      const secret = isSecret || isPrivate(event);
      return {
        // A meeting that is moved gets another key, which ends any adjustment of it.
        key: createHash('sha256').update(`${uid}\n${start}\n${end}`).digest('hex').slice(0, 20),
        origin: 'calendar',
        title: secret ? '' : titleOf(event) || titleOf(series[0]),
        private: secret,
        all_day: isDate || says(event, 'x-microsoft-cdo-alldayevent', 'TRUE'),
        ...{ start, end },
      };
    });
}

interface Calendar {
  meetings: Meeting[];
  /** It has no event at all, at any time. */
  isEmpty: boolean;
}

/** The meetings of an iCalendar file between two instants. If one that may lie there cannot be read, it is refused with the cause. */
export function readCalendar(
  body: Buffer,
  encoding: string | undefined,
  timezone: string,
  from: number,
  to: number,
): Calendar {
  const entries = entriesIn(body, encoding);
  const byUid = new Map<string, Entry[]>();
  for (const [place, entry] of entries.entries()) {
    if (entry[0] !== 'vevent') continue;
    const uid = textOf(entry, 'uid') || `#${place}`;
    if (!byUid.get(uid)?.push(entry)) byUid.set(uid, [entry]);
  }

  let steps = 0;
  function step(): void {
    if (++steps > CALENDAR_LIMITS.steps) throw new Refusal(422, 'calendar.endless');
  }
  const room = wallClock(timezone);
  const expansion = { from, to, room, step, instantOf: zonesOf(entries, room) };
  const meetings = new Map<string, Meeting>();

  inSlices([...byUid], ([uid, events]) => {
    try {
      for (const meeting of meetingsOf(uid, events, expansion)) meetings.set(meeting.key, meeting);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new Refusal(422, 'calendar.event', { values: { uid: uid.slice(0, LIMITS.textLength) } });
    }
    if (meetings.size > CALENDAR_LIMITS.meetings)
      throw new Refusal(422, 'calendar.crowded', {
        values: { max: CALENDAR_LIMITS.meetings, days: CALENDAR_LIMITS.daysAhead },
      });
  });
  return { meetings: [...meetings.values()].sort((one, other) => one.start - other.start), isEmpty: byUid.size === 0 };
}
