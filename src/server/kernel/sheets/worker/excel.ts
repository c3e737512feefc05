import { type CellObject, read, set_cptable, utils, type WorkBook, write } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import type { Cell, Value, Workbook } from '../table.ts';
import type { Grid } from './find-table.ts';
import { Unreadable } from './unreadable.ts';
import { type Page, writeXls } from './xls.ts';

// Excel 95 stores text in a code page.
set_cptable(codePages);

/** Below the headings. */
const ROWS_PER_SHEET = { xls: 65_535, xlsx: 1_048_575 };
const WIDTH = { min: 12, max: 50, sampledRows: 200 };

/** The raw value would lose the zeros of `000456`, and the shown one the digits of a barcode: `4.6E+12`. */
function cellOf({ t: type, v: value, w: shown, z: format, f: formula }: CellObject): Cell {
  if (type === 'e') return { text: shown ?? '#N/A', broken: true };
  if (value === undefined) return formula ? { text: `=${formula}`, broken: true } : '';
  if (typeof value !== 'number') return typeof value === 'string' ? value : (shown ?? String(value));
  if (!Number.isFinite(value)) return String(value);
  const asShown = shown && format !== 'General' && !/\dE[+-]\d/i.test(shown);
  return { number: value, text: asShown ? shown : String(Number(value.toPrecision(15))) };
}

export function readExcel(file: Buffer): Grid[] {
  let book: WorkBook;
  try {
    book = read(file, { dense: true, cellNF: true, cellHTML: false });
  } catch (error) {
    throw new Unreadable(/password|encrypt/i.test(String(error)) ? 'sheets.file.password' : 'sheets.file.damaged');
  }
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new Unreadable('sheets.file.damaged');
    const rows = ((sheet['!data'] ?? []) as CellObject[][]).map((row) => row.map(cellOf));
    return { name, rows, hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden) };
  });
}

function pageOf(title: string, rows: Value[][]): Page {
  const sample = rows.slice(0, WIDTH.sampledRows);
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(WIDTH.max, Math.max(WIDTH.min, ...sample.map((row) => String(row[column] ?? '').length + 2))),
  );
  return { title, rows, widths };
}

function writeXlsx(pages: Page[]): Buffer {
  // In this format, `_x0041_` is a way to write `A`.
  const literal = (value: Value): Value =>
    typeof value === 'string' ? value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') || undefined : value;
  const book = utils.book_new();
  for (const { title, rows, widths } of pages) {
    const sheet = utils.aoa_to_sheet(
      rows.map((row) => row.map(literal)),
      { dense: true },
    );
    utils.book_append_sheet(book, { ...sheet, '!cols': widths.map((wch) => ({ wch })) }, title);
  }
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}

/** Rows past the format's limit go on in further sheets, each with the headings. */
export function writeExcel({ format, title, headings, notes }: Workbook, rows: Value[][]): Buffer {
  const size = ROWS_PER_SHEET[format === 'xls' ? 'xls' : 'xlsx'];
  const pages = Array.from({ length: Math.ceil(rows.length / size) || 1 }, (_, page) =>
    pageOf(page === 0 ? title : `${title} ${page + 1}`, [headings, ...rows.slice(page * size, (page + 1) * size)]),
  );
  if (notes)
    pages.push(
      pageOf(
        notes.title,
        notes.lines.map((line) => [line]),
      ),
    );
  return format === 'xls' ? writeXls(pages) : writeXlsx(pages);
}
