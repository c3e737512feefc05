import { expect, test } from 'vitest';
import { compare, pairUp, pairZones } from './comparison.ts';
import { markWords } from './marking.ts';

const text = (words: string, x = 0): any => ({ kind: 'text', text: words, x, y: 0, width: 100, height: 100 });
const layout = (id: number, ...zones: any[]) => ({
  id,
  name: `L${id}`,
  width: 9,
  height: 9,
  background: '#000',
  zones,
});
const publication = (layout_id: number, ...layouts: any[]) => ({
  layout_id,
  layouts,
  schedules: [],
  overrides: [],
  playlists: [],
  media: [],
});
const marked = (before: string, after: string) =>
  markWords(before, after).map((runs) => runs.map((run) => (run.marked ? `[${run.text}]` : run.text)).join(''));

test('whole words are marked, and only those that differ', () => {
  expect(marked('2.40\n3.60\n3.20\nTea 3.90', '2.50\n0.36\n3.20\nTea 3.90 new')).toEqual([
    '[2.40]\n[3.60]\n3.20\nTea 3.90',
    '[2.50]\n[0.36]\n3.20\nTea 3.90[ new]',
  ]);
  expect(marked('', 'All new')).toEqual(['', '[All new]']);
  expect(marked(`a ${'x '.repeat(900)}b z`, `c ${'x '.repeat(900)}d z`)[1]).toMatch(/^\[c x .* d\] z$/);
});

test('a zone is followed through a move or an edit, among others of its kind', () => {
  const [before, after] = [layout(1, text('A'), text('B', 1), text('C', 2)), layout(1, text('b', 1), text('C', 7))];
  expect(pairZones({ before, after })).toEqual({
    pairs: [
      { before: text('B', 1), after: text('b', 1) },
      { before: text('C', 2), after: text('C', 7) },
      { before: text('A') },
    ],
    reordered: false,
  });
  expect(pairUp([1, 2, 1], [2, 1, 1], (item) => item)).toEqual({ pairs: [], reordered: true });
});

test('two publications differ in their rules and items, not in the order of keys', () => {
  const channel = { id: 5, name: 'Shop' };
  const before = publication(1, layout(1, text('3.60')), layout(2), layout(3));
  const after = publication(4, layout(4), { zones: [], ...layout(2) }, layout(1, text('0.36')));
  expect(compare(channel, before, after).map(({ name, change }) => `${name} ${change}`)).toEqual([
    'Shop changed',
    'L1 changed',
    'L4 added',
    'L3 removed',
  ]);
  expect(compare(channel, after, after)).toEqual([]);
});
