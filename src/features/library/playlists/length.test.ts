import { expect, test } from 'vitest';
import { displayLength, lengthsIn, totalOf } from './length.ts';

const item = (fields) => ({ media_id: null, playlist_id: null, duration: null, transition: 'fade', ...fields });
const content: any = {
  media: [
    { id: 1, kind: 'image' },
    { id: 2, kind: 'video', duration: 42 },
    { id: 3, kind: 'pdf', files: [{}, {}, {}] },
    { id: 4, kind: 'image', valid_until: '2030-01-01' },
    { id: 5, kind: 'video', duration: null },
  ],
  layouts: [
    { id: 1, zones: [{ kind: 'clock' }] },
    { id: 2, zones: [{ kind: 'media', media_id: 6 }] },
    { id: 3, zones: [{ kind: 'clock' }, { kind: 'playlist', playlist_id: 9 }] },
  ],
  playlists: [
    { id: 8, items: [item({ media_id: 1 }), item({ media_id: 2 })] },
    { id: 9, items: [item({ media_id: 1 }), item({ playlist_id: 7 })] },
  ],
};
const lengthOf = (fields) => lengthsIn(content, 7, '2030-01-02')(item(fields));

test.each([
  ['an image', { media_id: 1 }, '0:10'],
  ['a video', { media_id: 2 }, '0:42'],
  ['a video that is cut short', { media_id: 2, duration: 5 }, '0:05'],
  ['a PDF, by the page', { media_id: 3, duration: 1210 }, '1:00:30'],
  ['expired media', { media_id: 4 }, '0:00'],
  ['deleted media', { media_id: 6 }, '0:00'],
  ['a nested playlist', { playlist_id: 8 }, '0:52'],
  ['a layout', { layout_id: 1, duration: 20 }, '0:20'],
  ['a layout with nothing to play', { layout_id: 2 }, '0:00'],
  // The day is a Wednesday.
  ['an item of other weekdays', { media_id: 1, days: [2, 4] }, '0:00'],
  ['an item whose hours began last night', { media_id: 1, days: [2], start_time: '22:00', end_time: '02:00' }, '0:10'],
  ['an item whose hours ended at midnight', { media_id: 1, days: [2], start_time: '22:00', end_time: '00:00' }, '0:00'],
])('the length of %s', (_, fields, shown) => {
  expect(displayLength(lengthOf(fields))).toBe(shown);
});

test('a video of unknown length makes the total a least', () => {
  expect(displayLength(totalOf([lengthOf({ media_id: 1 }), lengthOf({ media_id: 5 })]))).toBe('≥ 0:10');
});

test('a playlist that leads back to this one is told, and counted once', () => {
  expect(lengthOf({ playlist_id: 9 })).toEqual({ seconds: 10, open: false, loops: true });
  expect(lengthOf({ layout_id: 3, days: [1] })).toEqual({ seconds: 0, open: false, loops: true });
});
