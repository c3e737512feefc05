import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Refusal } from '#server/platform/refusal.ts';
import { feedTable } from './reading.ts';

const read = (body: string | Buffer, path = '') =>
  feedTable({ url: '', status: 200, headers: new Headers(), body: Buffer.from(body) }, path).then(
    ({ columns, rows }) => [columns, ...rows].map((row) => row.join('|')),
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return error.details.text ?? error.code;
    },
  );

test.each([
  ['[{"a":1,"b":{"c":null}},{"a":"x","d":[1,2]}]', '', ['a|b.c|d', '1||', 'x||1, 2']],
  ['{"meta":{"links":[{"x":1}]},"data":{"items":[{"a":1},{"a":2}]}}', '', ['a', '1', '2']],
  ['{"meta":{"links":[{"x":1}]},"data":{"items":[{"a":1},{"a":2}]}}', 'meta.links', ['x', '1']],
  ['{"values":[["Dish","Price"],["Soup",4.5],["Tea"]]}', '', ['Dish|Price', 'Soup|4.5', 'Tea|']],
  ['\uFEFF{"temperature":21,"tags":["warm"]}', '', ['temperature|tags', '21|warm']],
  ['{"a":1}', 'constructor', 'feed.no_list'],
  ['{"items":[]}', '', 'feed.empty'],
  ['[{"a":1},{"a"', '', 'feed.not_json'],
  [' \n', '', 'feed.empty'],
  ['<!doctype html><title>Sign in</title>', '', 'feed.not_news'],
  ['<rss><channel><item><title>Cut', '', 'feed.not_news'],
  [JSON.stringify(Array(2002).fill({ a: 1 })), '', 'feed.too_large'],
])('the answer %.60s with the path "%s"', async (body, path, expected) => {
  expect(await read(body, path)).toEqual(expected);
});

test('news in a code page gives its words, with no markup', async () => {
  const xml = `<?xml version="1.0" encoding="windows-1251"?><rss><channel><item><title>Чай &amp; &lt;кофе&gt;</title>
    <description><![CDATA[<p>Раз</p><script>x()</script><p>два&nbsp;три</p>]]></description>
    <pubDate>Mon, 04 Jan 2027 10:00:00 GMT</pubDate></item><item><title>B</title><pubDate>soon</pubDate></item></channel></rss>`;
  expect(await read(iconv.encode(xml, 'windows-1251'))).toEqual([
    'title|description|link|date',
    'Чай & <кофе>|Раз два три||2027-01-04',
    'B|||',
  ]);
});

test('a sheet may have a title, semicolons and decimal commas', async () => {
  const csv = iconv.encode('Preise;;\r\n\r\nGericht;Klein;Groß\r\nKäse;3,40;4,50\r\nSuppe;;5,00\r\n', 'windows-1252');
  expect(await read(csv)).toEqual(['Gericht|Klein|Groß', 'Käse|3,40|4,50', 'Suppe||5,00']);
  expect(await read('Dish,Price\nFish, chips,5\nTea,2\n')).toBe('feed.overflow');
});

test('any JSON, whole or cut short, gives a table or a refusal', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.nat(3), async (value, cut) => {
      const text = JSON.stringify({ value });
      expect(await read(text.slice(0, text.length - cut))).toBeDefined();
    }),
  );
});

test('any mix of the pieces of a news feed gives a table or a refusal', async () => {
  const tags = ['channel', 'item', 'entry', 'title', 'description', 'pubDate', 'updated', 'link', 'media:content'];
  const piece = fc.constantFrom(
    ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
    '<![CDATA[',
    ']]>',
    '&#0;',
    '&#xd800;',
    '&x;',
    '275761',
    'a',
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('rss', 'feed'), fc.array(piece, { size: 'medium' }), async (root, pieces) => {
      expect(String(await read(`<${root}><channel><item>${pieces.join('')}</${root}>`))).not.toMatch(
        /[\0\p{Surrogate}]/u,
      );
    }),
  );
});

test('markup that is nested without end is refused', async () => {
  expect(await read(`<rss><channel><item><title>${'<a>'.repeat(200_000)}</rss>`)).toBe('feed.not_news');
});
