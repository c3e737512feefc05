import { expect, test } from 'vitest';
import { schedule } from '#contract/schemas/schedule.ts';
import { daily } from '../../tests/support/publishing.ts';
import { programmeAt, timingsAt } from './programme.ts';

const DELETED = 9;
const at = (time: string, day = 11) => Date.parse(`2027-01-${day}T${time}+09:00`);
const publication: any = {
  layout_id: 1,
  layouts: [
    { id: 1, zones: [] },
    { id: 2, zones: [{ kind: 'media', media_id: 1 }] },
  ],
  media: [{ id: 1, kind: 'web' }],
  playlists: [],
  schedules: [daily(2, '08:00', '12:00'), daily(DELETED, '10:00', '14:00'), daily(null, '20:00', '23:00')].map(
    (rule, index) => schedule.parse({ ...rule, id: index + 1 }),
  ),
  overrides: [],
};

test('a schedule whose layout is deleted gives way to what lies beneath it', () => {
  const layoutAt = (time: string) => programmeAt(publication, 'Asia/Tokyo', at(time), { allows: () => true }).layout.id;
  expect(['07:59', '08:00', '11:00', '13:00'].map(layoutAt)).toEqual([1, 2, 2, 1]);
});

test('"screen on" holds for the rest of the span in which it is given, and no other', () => {
  const woken = (when: number, now: number) =>
    programmeAt(publication, 'Asia/Tokyo', now, { allows: () => true }, { on: true, at: when });
  expect(woken(at('20:30'), at('22:00'))).toMatchObject({ on: true, layout: { id: 1 } });
  expect(woken(at('19:30'), at('22:00')).on).toBe(false);
  expect(woken(at('20:30'), at('22:00', 12)).on).toBe(false);
});

test('a schedule whose layout has nothing that may play gives way too, and that is told', () => {
  const expired = (time: string) => programmeAt(publication, 'Asia/Tokyo', at(time), { allows: () => false });
  expect(['07:00', '09:00'].map(expired)).toMatchObject([
    { layout: { id: 1 }, nothingToPlay: false },
    { layout: { id: 1 }, nothingToPlay: true },
  ]);
});

test('a playlist counts from its publishing or from when the rules brought it on, unless it was on already', () => {
  const zonesOf = (...ids: number[]) => ids.map((media_id) => ({ kind: 'media', media_id }));
  const published = at('09:00', 10);
  const channel = {
    ...publication,
    layouts: [
      { id: 1, zones: zonesOf(1, 3) },
      { id: 2, zones: zonesOf(2, 3) },
    ],
    media: [1, 2, 3].map((id) => ({ id, kind: 'web' })),
    schedules: publication.schedules.slice(0, 1),
    origins: { 'media/1': published, 'media/2': published, 'media/3': published },
  };
  const originsAt = (now: number) => {
    const { layout } = programmeAt(channel, 'Asia/Tokyo', now, { allows: () => true });
    return [...timingsAt(channel, layout, 'Asia/Tokyo', now, { allows: () => true }).values()].map(
      ({ origin }) => origin,
    );
  };
  expect(originsAt(at('09:30', 10))).toEqual([published, published]);
  expect(originsAt(at('08:00'))).toEqual([at('08:00'), published]);
  expect(originsAt(at('11:59'))).toEqual([at('08:00'), published]);
  expect(originsAt(at('07:00'))).toEqual([at('12:00', 10), published]);
});
