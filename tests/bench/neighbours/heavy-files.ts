import sharp from 'sharp';
import { DAY } from '#contract/constants.ts';
import { CALENDAR_LIMITS, LIMITS } from '#contract/limits.ts';
import { calendar, event } from '../../support/calendars.ts';
import { pdfOf } from '../../support/media-files.ts';

/** With a sensor's grain, so that it is as large as a camera's file. */
export function photo(width: number, height: number) {
  const noise = { type: 'gaussian', mean: 128, sigma: 8 } as const;
  return sharp({ create: { width, height, channels: 3, background: '#000', noise }, limitInputPixels: false })
    .jpeg({ quality: 90 })
    .toBuffer();
}

export function filteredShapes(count: number) {
  const shape = (index: number) => `<circle cx="${index % 1920}" cy="540" r="500" fill="#c00" filter="url(#blur)"/>`;
  const shapes = Array.from({ length: count }, (_, index) => shape(index)).join('');
  const filter = '<filter id="blur"><feGaussianBlur stdDeviation="40"/></filter>';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="1080">${filter}${shapes}</svg>`;
}

export const longPdf = () => pdfOf(...Array.from({ length: LIMITS.pdfPages }, (_, page) => `${page / 1000} 0 0`));

/** Daily series that fill the window with as many meetings as are taken, and past meetings up to the size of a fetch. */
export function fullCalendar(edition: number) {
  const start = Date.now() - 100 * DAY;
  const series = Array.from(
    { length: Math.floor(CALENDAR_LIMITS.meetings / (CALENDAR_LIMITS.daysAhead + 3)) },
    (_, index) =>
      event(`Series ${edition}-${index}`, start + index * 6e5, start + (index + 1) * 6e5, 'RRULE:FREQ=DAILY'),
  );
  const past = Array.from({ length: LIMITS.fetchBytes / 150 }, (_, index) => event(`Old ${index}`, start, start + 6e5));
  return calendar(...series, ...past);
}
