import { expect, test } from 'vitest';
import { excessOf, isHeading, linesOf, moved, pricesOf, stepFrom } from './lines.ts';
import { pasted } from './pasting.ts';

const paste = (text: string, lines = linesOf([]), at = 1, cell: any = 'name') =>
  pasted(
    lines,
    at,
    cell,
    text.split('\n').map((row) => row.split('|')),
  );
const shown = (lines) =>
  lines.map((line) => (isHeading(line) ? '#' : '') + [line.name, ...pricesOf(line)].join('|')).join(' ');

test.each([
  ['Tea|2\nCake||3,50', '# Tea|2| Cake||3,50'],
  ['Name|Small|Large\nTea|2|3', '#|Small|Large Tea|2|3'],
  ['Name|Single|Double\nEspresso|2|3', '#|Single|Double Espresso|2|3'],
  ['Energy drink|market price\nSoup|5', '# Energy drink|market price Soup|5'],
  ['Hot|Tea|2\nHot|Mocha|3\nCold|Cola|£2', '#Hot Tea|2 Mocha|3 #Cold Cola|£2'],
  ['Hot\nTea|2\n\nCold\nCola|2', '#Hot Tea|2 #Cold Cola|2'],
])('%j is pasted as %s', (text, expected) => expect(shown(paste(text))).toBe(expected));

test('a column of prices overwrites those below, and too many rows are noticed', () => {
  expect(shown(paste('5\n6', paste('Tea|2\nCake|3'), 1, 0))).toBe('# Tea|5 Cake|6');
  expect(excessOf(paste(Array(201).fill('Tea|2').join('\n')))).toEqual({ limit: 'items', max: 200 });
});

test('an item moves into the next section, and a section moves with its items', () => {
  const lines = paste('A|a|1\nA|b|2\nB|c|3');
  const step = (at: number, by: 1 | -1) => shown(moved(lines, at, stepFrom(lines, at, by)).lines);
  expect([step(2, 1), step(0, 1), step(3, -1), step(1, -1)]).toEqual([
    '#A a|1 #B b|2 c|3',
    '#B c|3 #A a|1 b|2',
    '#B c|3 #A a|1 b|2',
    shown(lines),
  ]);
});
