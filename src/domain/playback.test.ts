import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isValidOn, slideAt } from './playback.ts';

const file = (hash: string) => ({ hash, size: 1, type: '' });
const media: any[] = [
  { id: 1, kind: 'image', files: [file('a')] },
  { id: 2, kind: 'video', duration: 2.5, files: [file('b')] },
  { id: 3, kind: 'pdf', files: [file('p1'), file('p2')] },
  { id: 4, kind: 'web', files: [] },
  { id: 5, kind: 'video', duration: null, files: [file('c')] },
];
const item = (fields: object): any => ({ media_id: null, playlist_id: null, duration: null, ...fields });
const list = (id: number, items: object[], shuffle = false): any => ({ id, shuffle, items: items.map(item) });
const ROOT = { media_id: null, playlist_id: 1 };
const at = (playlists, time: number, rules = {}) =>
  slideAt({ media, playlists }, ROOT, { allows: () => true, ...rules }, time);

/** The slides from one time on, each asked for when the last one ends. */
function walk(playlists, count: number, rules = {}, from = 0) {
  const slides = [at(playlists, from, rules)];
  while (slides.length < count) slides.push(at(playlists, slides.at(-1).end, rules));
  return slides;
}
const nameOf = ({ media, file, start, end }) => `${file?.hash ?? media.kind}:${(end - start) / 1000}`;

/** One round, written out as the manual describes it. */
function writtenOut(playlists, id: number, hidden: number[]): string[] {
  return (playlists.find((one) => one.id === id)?.items ?? []).flatMap(({ media_id, playlist_id, duration }) => {
    const found = media.find((one) => one.id === media_id);
    if (!found) return playlist_id ? writtenOut(playlists, playlist_id, hidden) : [];
    if (hidden.includes(found.id)) return [];
    const names = found.kind === 'web' ? ['web'] : found.files.map(({ hash }) => hash);
    return names.map((name) => `${name}:${duration ?? found.duration ?? 10}`);
  });
}

/** Three playlists, each of which may hold later ones. The ids 6 and 4 have been deleted. */
function playlistsThat(shuffle: fc.Arbitrary<boolean>) {
  const duration = fc.option(fc.integer({ min: 1, max: 30 }));
  const itemOf = (id: number) =>
    fc.oneof(
      { weight: 3, arbitrary: fc.record({ media_id: fc.integer({ min: 1, max: 6 }), duration }) },
      { weight: 1, arbitrary: fc.record({ playlist_id: fc.integer({ min: id + 1, max: 4 }) }) },
    );
  const one = (id: number) =>
    fc.tuple(fc.array(itemOf(id), { maxLength: 5 }), shuffle).map(([items, mixed]) => list(id, items, mixed));
  return fc.tuple(one(1), one(2), one(3));
}
const hiddenIds = fc.subarray([1, 2, 3, 4, 5], { maxLength: 2 });
const lengthOf = (name: string) => Number(name.split(':')[1]) * 1000;

test('at any time, the slide is the one reached by playing the written-out list from the origin', () => {
  const agrees = fc.property(playlistsThat(fc.constant(false)), hiddenIds, fc.nat(5e6), (playlists, hidden, time) => {
    const round = writtenOut(playlists, 1, hidden);
    const slide = at(playlists, time, { allows: ({ id }) => !hidden.includes(id) });
    if (round.length === 0) return void expect(slide).toBeUndefined();
    let [start, index] = [0, 0];
    while (start + lengthOf(round[index % round.length]) <= time) start += lengthOf(round[index++ % round.length]);
    expect([nameOf(slide), slide.start]).toEqual([round[index % round.length], start]);
  });
  fc.assert(agrees, { seed: 18, numRuns: 300 });
});

test('shuffled, each round has every slide once and no gap, and a screen that joins late sees the same', () => {
  const rounds = fc.integer({ min: -3, max: 1e6 });
  const holds = fc.property(playlistsThat(fc.boolean()), fc.nat(), rounds, (playlists, seed, number) => {
    const round = writtenOut(playlists, 1, []);
    fc.pre(round.length > 0);
    const length = round.reduce((sum, name) => sum + lengthOf(name), 0);
    const slides = walk(playlists, round.length, { seed }, number * length);
    expect(slides.map(nameOf).sort()).toEqual(round.sort());
    expect(slides.at(-1).end).toBe((number + 1) * length);
    slides.forEach((slide, index) => {
      expect(at(playlists, slide.end - 1, { seed })).toEqual(slide);
      if (slide.file?.hash === 'p2') expect(slide.playStart).toBe(slides[index - 1].start);
    });
  });
  fc.assert(holds, { seed: 18, numRuns: 200 });
});

test('a shuffled playlist has a new order each round and for each seed, and a nested one plays whole', () => {
  const playlists = [
    list(1, [{ media_id: 1 }, { media_id: 4 }, { playlist_id: 2 }], true),
    list(2, [{ media_id: 2 }, { media_id: 5 }]),
  ];
  const order = (round: number, seed = 0) =>
    walk(playlists, 4, { seed }, round * 32_500)
      .map(nameOf)
      .join();
  const many = Array.from({ length: 60 }, (_, index) => index);
  expect(new Set(many.map((round) => order(round))).size).toBe(6);
  expect(new Set(many.map((seed) => order(0, seed))).size).toBe(6);
  for (const round of many) expect(order(round)).toContain('b:2.5,c:10');
});

test('a video lasts as long as the screen has found it to be, unless its item says otherwise', () => {
  const playlists = [list(1, [{ media_id: 5 }, { media_id: 5, duration: 3 }, { media_id: 1 }])];
  expect(walk(playlists, 3, { lengthOf: () => 42 }).map(nameOf)).toEqual(['c:42', 'c:3', 'a:10']);
});

test('deep nesting and even a loop are measured at once', () => {
  const nested = [1, 2, 3, 4].map((id) => list(id, Array(500).fill({ playlist_id: id + 1 }), true));
  const playlists = [...nested, list(5, [{ playlist_id: 1 }, { media_id: 1 }])];
  let asked = 0;
  expect([at(playlists, 0, { allows: () => ++asked < 0 }), asked]).toEqual([undefined, 1]);
  expect(at(playlists, 1e12 + 1)).toMatchObject({ media: { id: 1 }, start: 1e12 });
});

test('media is valid on its first and its last day', () => {
  const offer = { valid_from: '2027-01-02', valid_until: '2027-01-03' };
  expect([1, 2, 3, 4].map((day) => isValidOn(offer, `2027-01-0${day}`))).toEqual([false, true, true, false]);
});

test('campaigns play whole after every so many items, from their own versions of the same ids', () => {
  const campaign = (id: number, every: number) => ({
    id,
    every,
    publication: {
      media: [{ id: 1, kind: 'image', files: [file(`campaign${id}`)] }],
      playlists: [list(1, [{ media_id: 1, duration: 4 }])],
      items: [item({ media_id: 1, duration: 3 }), item({ playlist_id: 1 })],
    },
  });
  const everies = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 3 });
  const holds = fc.property(playlistsThat(fc.boolean()), everies, fc.nat(), (playlists, given, seed) => {
    fc.pre(at(playlists, 0) !== undefined);
    const rotations = given.map((every, index) => campaign(index + 1, every));
    const own = walk(playlists, 41, { seed });
    const expected: string[] = [];
    let items = 0;
    for (const [index, slide] of own.slice(0, -1).entries()) {
      expected.push(nameOf(slide));
      if (own[index + 1].playStart === slide.playStart) continue;
      items++;
      for (const { id, every } of rotations)
        if (items % every === 0) expected.push(`campaign${id}:3 of ${id}`, `campaign${id}:4 of ${id}`);
    }
    const slides = walk(playlists, expected.length, { seed, rotations });
    expect(slides.map((one) => nameOf(one) + (one.campaign ? ` of ${one.campaign.id}` : ''))).toEqual(expected);

    for (const from of [-1e6, 1.8e12]) {
      const [first, second] = walk(playlists, 2, { seed, rotations }, from);
      expect([first.start <= from, from < first.end, second.start]).toEqual([true, true, first.end]);
    }
  });
  fc.assert(holds, { seed: 20, numRuns: 60 });
});

test('a layout is one slide, unless it is outside its hours, has nothing to play or holds only itself', () => {
  const layouts = [
    { id: 1, zones: [{ kind: 'media', media_id: 1 }] },
    { id: 2, zones: [{ kind: 'media', media_id: 6 }] },
    { id: 3, zones: [{ kind: 'playlist', playlist_id: 1 }] },
  ];
  const items = [{ layout_id: 2 }, { layout_id: 3 }, { layout_id: 1, days: [1] }, { layout_id: 1, duration: 7 }];
  const content: any = { media, layouts, playlists: [list(1, items)] };
  const rules = { allows: () => true, inHours: ({ days }: any) => !days };
  expect(slideAt(content, ROOT, rules, 8000)).toMatchObject({ layout: { id: 1 }, start: 7000, end: 14_000 });
});
