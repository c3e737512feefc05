import type { SheetFormat } from '#contract/sheets.ts';
import { decodeText } from '../../platform/decode-text.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Layout, Table } from '../table.ts';
import { checkCompound, unpackedWorkbook } from './containers.ts';
import { readCsv } from './csv.ts';
import { readExcel } from './excel.ts';
import { findTable } from './find-table.ts';
import { Unreadable } from './unreadable.ts';

const SIGNATURES: [string, SheetFormat | { foreign: string }][] = [
  ['\xd0\xcf\x11\xe0', 'xls'],
  ['PK\x03\x04', 'xlsx'],
  ['%PDF', { foreign: 'PDF' }],
  ['\x89PNG', { foreign: 'PNG' }],
  ['\xff\xd8\xff', { foreign: 'JPEG' }],
  ['\x1f\x8b', { foreign: 'gzip' }],
  ['{\\rtf', { foreign: 'RTF' }],
];

function textIn(file: Buffer, encoding: string | undefined): string {
  // DOS ends a file with Ctrl-Z.
  const text = decodeText(file, encoding)?.replace(/^\uFEFF+|[\0\cZ]{1,4096}$/g, '');
  // UTF-16 with no BOM may be valid as UTF-8, but for its zeros.
  if (text === undefined || (text.includes('\0') && !encoding)) throw new Refusal(400, 'encoding_needed');
  if (text.includes('\0')) throw new Unreadable('sheets.file.unknown');
  return text;
}

/** A file's name says little: programs save CSV and web pages as .xls. */
export function readTable(file: Buffer, layout: Layout): Table {
  const start = file.toString('latin1', 0, 8);
  const format = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1] ?? 'csv';
  const formats = layout.formats.map((name) => `.${name}`).join(', ');
  const refuse = (kind: string): never => {
    throw new Unreadable('sheets.file.foreign', { kind, formats });
  };
  const allow = (kind: SheetFormat): void => void (layout.formats.includes(kind) || refuse(kind.toUpperCase()));
  if (typeof format === 'object') return refuse(format.foreign);

  if (format !== 'csv') {
    const workbook = format === 'xls' ? checkCompound(file, refuse) : unpackedWorkbook(file, refuse);
    allow(format);
    return findTable(readExcel(workbook), layout);
  }
  const text = textIn(file, layout.encoding);
  if (!/\S/.test(text)) throw new Unreadable('sheets.file.empty');
  if (/^\s*<(\?xml|!doctype|html|table|meta|head)/i.test(text)) refuse('HTML/XML');
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) refuse('JSON');
  allow('csv');
  return findTable([readCsv(text, layout)], layout);
}
