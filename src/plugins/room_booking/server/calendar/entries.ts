import ICAL from 'ical.js';
import { Refusal } from '#server/platform/refusal.ts';

// Values are read from jCal (RFC 7265) and not as ical.js's own times, which take an unknown zone for the host's.

export type Property = [name: string, parameters: Record<string, string | undefined>, type: string, ...unknown[]];
export type Entry = [name: string, properties: Property[], children: Entry[]];

/** A time as it is written: see `WallClock` for what a reading is. With no zone, it is the room's. */
export interface Stamp {
  reading: number;
  zone: string | undefined;
  isDate: boolean;
}

/** A date that lacks its `VALUE=DATE` arrives with `T::` behind it. */
const STAMP = /^(\d{4}-\d\d-\d\d)(?:T::|T(\d\d:\d\d:\d\d)(Z)?)?$/;

/** The events and zones of a file. */
export function entriesIn(body: Buffer): Entry[] {
  // A line may be folded in the middle of a character.
  const unfolded = Buffer.from(body.toString('latin1').replace(/\r?\n[ \t]/g, ''), 'latin1');
  const text = new TextDecoder().decode(unfolded).trim();
  if (!text) throw new Refusal(422, 'calendar.blank');
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new Refusal(422, 'calendar.not_calendar');
  if (!/END:VCALENDAR$/i.test(text)) throw new Refusal(422, 'calendar.broken');
  try {
    const parsed = ICAL.parse(text) as Entry | Entry[];
    return (typeof parsed[0] === 'string' ? [parsed as Entry] : (parsed as Entry[])).flatMap((root) => root[2]);
  } catch {
    throw new Refusal(422, 'calendar.broken');
  }
}

export function propertiesOf(entry: Entry, name: string): Property[] {
  return entry[1].filter((property) => property[0] === name);
}

export function textOf(entry: Entry, name: string): string {
  return String(propertiesOf(entry, name)[0]?.[3] ?? '').trim();
}

export function stampIn(value: unknown, tzid?: string): Stamp {
  const [, date, time, utc] = STAMP.exec(String(value)) ?? [];
  const reading = Date.parse(`${date}T${time ?? '00:00:00'}Z`);
  if (Number.isNaN(reading)) throw new RangeError('Not a time');
  return { reading, zone: utc ? 'UTC' : time && tzid, isDate: !time };
}

export function stampOf(entry: Entry, name: string): Stamp | undefined {
  const [property] = propertiesOf(entry, name);
  return property && stampIn(property[3], property[1].tzid);
}

/** A reading as a time of ical.js that has no zone. */
export function floating(reading: number): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(reading).toISOString().slice(0, 19));
}
