import Papa from 'papaparse';
import { SHEET_LIMITS } from '#contract/limits.ts';
import { FORMULA } from '../print-csv.ts';
import type { Layout } from '../table.ts';
import { findHeadings, type Grid } from './find-table.ts';
import { Unreadable } from './unreadable.ts';

const SEPARATORS = [',', ';', '\t', '|'];

function unguard(value: string): string {
  if (value[0] === '=') return value.replace(/^="([^"]*)"$/, '$1');
  return value[0] === "'" && FORMULA.test(value) ? value.slice(1) : value;
}

/** The separator is the one that yields the most known headings. Counting characters is misled by decimal commas. */
export function readCsv(content: string, layout: Layout): Grid {
  const [hint = '', hinted] = /^"?sep=(.)"?\r?\n/i.exec(content) ?? [];
  const text = content.slice(hint.length).replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, fastMode: false });
  const scores = SEPARATORS.map((separator) => {
    const { data } = parse(separator, SHEET_LIMITS.headingRows);
    const { index = 0, known = 0 } = findHeadings(data, layout) ?? {};
    // With no heading known, decimal commas make a later row look like one.
    return layout.headings || known < 2 ? known : SHEET_LIMITS.headingRows - index + known / 1000 + 1;
  });
  const { data, errors } = parse(hinted ?? (SEPARATORS[scores.indexOf(Math.max(...scores))] as string));
  if (errors[0]) throw new Unreadable('sheets.file.quote', { row: (errors[0].row ?? 0) + 1 });
  return { name: '', rows: data.map((row) => row.map(unguard)), delimited: true };
}
