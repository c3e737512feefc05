import { type CellObject, read, set_cptable, utils, type WorkBook, type WorkSheet, write } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import type { Cell, Value, Workbook } from '../table.ts';
import type { Grid } from './find-table.ts';
import { Unreadable } from './unreadable.ts';

// Excel 95 stores text in a code page.
set_cptable(codePages);

/** Below the headings. The library drops any more without a word. */
const ROWS_PER_SHEET = { xls: 65_535, xlsx: 1_048_575 };
const WIDTH = { min: 12, max: 50, sampledRows: 200 };

/** The raw value would lose the zeros of `000456`, and the shown one the digits of a barcode: `4.6E+12`. */
function cellOf({ t: type, v: value, w: shown, z: format, f: formula }: CellObject): Cell {
  if (type === 'e') return { text: shown ?? '#N/A', broken: true };
  if (value === undefined) return formula ? { text: `=${formula}`, broken: true } : '';
  if (typeof value !== 'number') return typeof value === 'string' ? value : (shown ?? String(value));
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

function sheetOf(rows: Value[][]): WorkSheet {
  const sheet = utils.aoa_to_sheet(rows, { dense: true });
  const sample = rows.slice(0, WIDTH.sampledRows);
  sheet['!cols'] = rows[0]?.map((_, column) => ({
    wch: Math.min(WIDTH.max, Math.max(WIDTH.min, ...sample.map((row) => String(row[column] ?? '').length + 2))),
  }));
  return sheet;
}

/**
 * Without shared strings, .xls cuts text at 255 characters. With them, the library finds each by a linear search
 * unless its options hold `revStrings`, which for 100,000 rows takes hours. It copies the options as JSON, so a map
 * can reach it only by inheritance. The call is synchronous and in a process of its own, so nothing else sees that.
 */
function writeXls(book: WorkBook): Buffer {
  Object.defineProperty(Object.prototype, 'revStrings', { value: new Map(), configurable: true });
  try {
    return write(book, { type: 'buffer', bookType: 'xls', bookSST: true });
  } finally {
    Reflect.deleteProperty(Object.prototype, 'revStrings');
  }
}

export function writeExcel({ format, title, headings, notes }: Workbook, rows: Value[][]): Buffer {
  const bookType = format === 'xls' ? 'xls' : 'xlsx';
  // In .xlsx, `_x0041_` is a way to write `A`.
  const literal = (value: Value): Value =>
    bookType === 'xlsx' && typeof value === 'string' ? value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : value;
  const book = utils.book_new();
  const size = ROWS_PER_SHEET[bookType];
  for (let page = 0; page === 0 || page * size < rows.length; page++) {
    const part = rows.slice(page * size, (page + 1) * size).map((row) => row.map(literal));
    utils.book_append_sheet(book, sheetOf([headings, ...part]), page === 0 ? title : `${title} ${page + 1}`);
  }
  if (notes) utils.book_append_sheet(book, sheetOf(notes.lines.map((line) => [line])), notes.title);

  return bookType === 'xls' ? writeXls(book) : write(book, { type: 'buffer', bookType, bookSST: true, compression: true });
}
