import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { declaredEncoding } from '#server/kernel/outside/declared-encoding.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { feedTable } from './reading.ts';

function answer(content: string | Buffer, type: string) {
  const body = Buffer.from(content);
  return { body, encoding: declaredEncoding({ body, headers: new Headers({ 'content-type': type }) }) };
}

const tableOf = async ({ body, encoding }: ReturnType<typeof answer>, path: string) => feedTable(body, encoding, path);

const read = (body: string | Buffer, path = '', type = 'application/octet-stream') =>
  tableOf(answer(body, type), path).then(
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
  [
    '[{"a":4.50,"b":"2.00 \\"1"},{"a":-2.00,"b":12345678901234567890}]',
    '',
    ['a|b', '4.50|2.00 "1', '-2.00|12345678901234567890'],
  ],
  ['{1:2}', '', 'feed.not_json'],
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
  expect(await read(iconv.encode(xml, 'windows-1251'), '', 'application/rss+xml')).toEqual([
    'title|description|link|date|time',
    'Чай & <кофе>|Раз два три||2027-01-04|10:00 UTC',
    'B||||',
  ]);
});

test('a sheet may have a title, semicolons and decimal commas', async () => {
  const csv = iconv.encode('Preise;;\r\n\r\nGericht;Klein;Groß\r\nKäse;3,40;4,50\r\nSuppe;;5,00\r\n', 'windows-1252');
  expect(await read(csv, '', 'text/csv; charset=ISO-8859-1')).toEqual([
    'Gericht|Klein|Groß',
    'Käse|3,40|4,50',
    'Suppe||5,00',
  ]);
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

test.each([
  ['atom-html-title', 'Today’s soup & salad|Under <b and 5 <x> more||2026-12-01|10:00 UTC'],
  ['rss-escaped-title', 'Fish & chips – today|x|||'],
  ['atom-xhtml', 'A|One Two|||'],
  ['rss-content-only', 'A|Body||2026-12-01|09:00 UTC'],
  ['latin1-label', '“Soup” – 4 €||||'],
])('%s.xml gives the words that a reader would see', async (name, row) => {
  expect((await read(readFileSync(`tests/fixtures/feeds/${name}.xml`), '', 'text/xml'))[1]).toBe(row);
});

test.each([
  ['<title>The &lt;blink&gt; tag, R&amp;D &amp;copy</title>', 'The <blink> tag, R&D &copy||||'],
  [
    '<title>&lt;b&gt;New&lt;/b&gt; soup</title><dc:date>2026-12-01T23:30:00-05:00</dc:date>',
    'New soup|||2026-12-02|04:30 UTC',
  ],
  [
    '<title>A</title><description/><content:encoded>B</content:encoded><pubDate>1 Dec 2026</pubDate>',
    'A|B||2026-12-01|',
  ],
])('the RSS item %s', async (item, row) => {
  expect((await read(`<rss><channel><item>${item}</item></channel></rss>`, '', 'application/rss+xml'))[1]).toBe(row);
});

test.each([
  ['CSV', 'city\nŁódź'],
  ['JSON', '[{"city":"Łódź"}]'],
])('%s is read by its BOM, its header or as UTF-8, and never by a guess', async (_, text) => {
  const polish = iconv.encode(text, 'windows-1250');
  const readings = await Promise.all([
    read(polish, '', 'text/plain; charset="Windows-1250"'),
    read(iconv.encode(`\uFEFF${text}`, 'utf16-be'), '', 'text/plain; charset=windows-1250'),
    read(text, '', 'text/plain; charset=binary'),
    read(polish, '', 'text/plain'),
  ]);
  expect(readings).toEqual([...Array(3).fill(['city', 'Łódź']), 'encoding_needed']);
});

test('any JSON number is shown as it is written, and any text as it is meant', async () => {
  const number = fc.stringMatching(/^-?(0|[1-9]\d{0,20})(\.\d{1,4})?(e[+-]?\d)?$/);
  const text = fc.string({ unit: fc.constantFrom('"', '\\', '1', '.', '-', 'a') });
  await fc.assert(
    fc.asyncProperty(number, text, async (price, name) => {
      expect(await read(`[{"name":${JSON.stringify(name)},"price":${price}}]`)).toEqual([
        'name|price',
        `${name}|${price}`,
      ]);
    }),
  );
});
