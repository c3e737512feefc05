import { expect, test } from 'vitest';
import { createSequence, isValidOn } from './playback.ts';

const file = (hash: string) => ({ hash, size: 1, type: '' });
const media: any[] = [
  { id: 1, kind: 'image', files: [file('a')] },
  { id: 2, kind: 'video', files: [file('b')] },
  { id: 3, kind: 'pdf', files: [file('p1'), file('p2')] },
];
const item = (fields: object): any => ({ media_id: null, playlist_id: null, duration: null, ...fields });
const list = (id: number, items: object[], shuffle = false): any => ({ id, shuffle, items: items.map(item) });
const take = (next, count: number) =>
  Array.from({ length: count }, next).map((slide: any) => slide && `${slide.file.hash}:${slide.seconds}`);
const from = (playlists, allows = (_: any) => true, random?: () => number) =>
  createSequence({ media, playlists }, item({ playlist_id: 1 }), allows, random);

test('nested playlists and pages play in order, round and round, without what has been deleted', () => {
  const next = from([
    list(1, [{ media_id: 1 }, { playlist_id: 2 }, { media_id: 9 }, { playlist_id: 9 }, { media_id: 2 }]),
    list(2, [{ media_id: 3, duration: 4 }]),
  ]);
  expect(take(next, 5)).toEqual(['a:10', 'p1:4', 'p2:4', 'b:undefined', 'a:10']);
});

test('a shuffled playlist plays each item once a round', () => {
  const draws = [0.9, 0.1, 0.2, 0.8];
  const next = from([list(1, [{ media_id: 1 }, { media_id: 2, duration: 1 }], true)], undefined, () => draws.shift());
  expect(take(next, 4)).toEqual(['b:1', 'a:10', 'a:10', 'b:1']);
});

test('with nothing allowed, deep nesting and even a loop end at once, and playing resumes later', () => {
  const playlists = [1, 2, 3, 4].map((id) => list(id, Array(500).fill({ playlist_id: id + 1 })));
  let [allowed, asked] = [false, 0];
  const next = from([...playlists, list(5, [{ playlist_id: 1 }, { media_id: 1 }])], () => ++asked > 0 && allowed);
  expect([next(), asked]).toEqual([undefined, 2]);
  allowed = true;
  expect(take(next, 2)).toEqual(['a:10', 'a:10']);
});

test('media is valid on its first and its last day', () => {
  const offer = { valid_from: '2027-01-02', valid_until: '2027-01-03' };
  expect([1, 2, 3, 4].map((day) => isValidOn(offer, `2027-01-0${day}`))).toEqual([false, true, true, false]);
});
