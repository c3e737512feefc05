/** An iCalendar file. Each event is its lines, separated by ` | `; one that begins with `BEGIN:` is taken as it is. */
export function calendar(...events: string[]) {
  const entries = events.map((lines) => (lines.startsWith('BEGIN:') ? lines : `BEGIN:VEVENT | ${lines} | END:VEVENT`));
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...entries, 'END:VCALENDAR', ''].join(' | ').replaceAll(' | ', '\r\n');
}

export function utcStamp(instant: number) {
  return new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');
}

export function event(title: string, start: number, end: number, more = 'STATUS:CONFIRMED') {
  return `UID:${title} | SUMMARY:${title} | DTSTART:${utcStamp(start)} | DTEND:${utcStamp(end)} | ${more}`;
}
