import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { MEGABYTE } from '#contract/constants.ts';
import { SHEET_FORMATS } from '#contract/sheets.ts';
import { scratchFolder } from '../../../../tests/support/scratch.ts';
import { parseList, printList } from './list-cell.ts';
import { printCsv } from './print-csv.ts';
import { readSheet, writeSheet } from './sheets.ts';
import type { Value, Workbook } from './table.ts';
import { writeExcel } from './worker/excel.ts';
import { readTable } from './worker/reading.ts';

const layout = {
  formats: SHEET_FORMATS,
  keys: ['id'],
  headings: new Map(['id', 'name'].map((name) => [name, name])),
};
const folder = scratchFolder();
afterAll(folder.remove);
const [path, account] = [join(folder.path, 'sheet'), 1];
const book = { title: 'Items', headings: ['id', 'name'], decimalComma: false };
const awkward = fc.constantFrom(...',;"\'=+-@ \n\t|\\„“«»<&0я📺', '_x0041_', '&amp;');
const name = fc
  .string({ unit: fc.oneof(awkward, fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 })) })
  .map((text) => text.trim())
  .filter(Boolean);
const numbered = (count: number) => Array.from({ length: count }, (_, index) => [index + 1, `Item ${index}`]);

test('any names come back from one cell as they went in', () => {
  fc.assert(fc.property(fc.array(name), (names) => void expect(parseList(printList(names))).toEqual(names)));
});

test("a list may use a language's own quotes", () => {
  expect(parseList('„Köln, Süd“,«Москва, Юг» , “Paris, Nord”, 55" panel,')).toEqual([
    'Köln, Süd',
    'Москва, Юг',
    'Paris, Nord',
    '55" panel',
  ]);
});

const written = async (workbook: Workbook, rows: Value[][]) =>
  workbook.format === 'csv' ? buffer(printCsv(workbook, [rows])) : writeExcel(workbook, rows);

test.each(SHEET_FORMATS)('any text comes back from %s as it went in', async (format) => {
  await fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 1 }), fc.boolean(), async (names, decimalComma) => {
      const rows = names.map((text, index) => [index + 1, text]);
      const file = await written({ ...book, format, decimalComma }, rows);
      expect(readTable(file, layout).rows.map(({ cells }) => cells.name)).toEqual(names);
    }),
  );
});

test.each(SHEET_FORMATS)('a text longer than any one record of .xls comes back whole from %s', async (format) => {
  const names = ['я'.repeat(300), `a${'📺'.repeat(6000)}`, 'after'];
  const file = await written(
    { ...book, format },
    names.map((text) => [1, text]),
  );
  expect(readTable(file, layout).rows.map(({ cells }) => cells.name)).toEqual(names);
});

test('rows past the limit of .xls go on in a second sheet, which is read back', async () => {
  const rows = numbered(65_540);
  await writeSheet(path, { ...book, format: 'xls' }, [rows], { account });
  const table = await readSheet(path, layout, { account });
  expect(table.rows.map(({ cells }) => cells.name)).toEqual(rows.map(([, text]) => text));
  expect(table.rows.at(-1)).toMatchObject({ sheet: 'Items 2', row: 6 });
});

test('a worker that takes too long is stopped', async () => {
  const reading = readSheet(Buffer.from(`id\n${'1\n'.repeat(200_000)}`), layout, { account, seconds: 0.001 });
  await expect(reading).rejects.toMatchObject({ status: 413, details: { text: 'sheets.file.too_slow' } });
});

test('a CSV file that takes too long to write is given up', async () => {
  const writing = writeSheet(path, { ...book, format: 'csv' }, [numbered(10)], { account, seconds: 0 });
  await expect(writing).rejects.toMatchObject({ status: 413, details: { text: 'sheets.file.too_slow' } });
});

test('a worker is stopped when its buffers pass the memory cap, which leaves room for a small file', async () => {
  const cap = { account, megabytes: 420 };
  const swelling = zipSync({ 'xl/workbook.xml': new Uint8Array(250 * MEGABYTE) }, { level: 1 });
  expect((await readSheet(Buffer.from('id\n1'), layout, cap)).rows).toHaveLength(1);
  await expect(readSheet(Buffer.from(swelling), layout, cap)).rejects.toMatchObject({
    details: { text: 'sheets.file.out_of_memory' },
  });
});

test.each(['xlsx', 'csv'] as const)('hanging up stops the writing of %s', async (format) => {
  const hangUp = new AbortController();
  async function* rows() {
    yield numbered(10);
    hangUp.abort();
  }
  const writing = writeSheet(path, { ...book, format }, rows(), { account, signal: hangUp.signal });
  await expect(writing).rejects.toMatchObject({ code: 'cancelled' });
});
