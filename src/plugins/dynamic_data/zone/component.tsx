import { type CSSProperties, type ReactElement, useRef } from 'react';
import { SECOND } from '#contract/constants.ts';
import { sampleMatch } from '#domain/row-match.ts';
import { directionOf } from '#domain/text-direction.ts';
import { componentView, useNow, type ZoneProps } from '#stage/component-view.tsx';
import { letteringStyle } from '#stage/elements.ts';
import { fitText } from '#stage/fit-text.ts';
import { shrinkToFit } from '#stage/fitting.ts';
import { paragraphs, words } from '#stage/stage.css.ts';
import { useFitting } from '#stage/use-shrinking.ts';
import type { TableSource } from '../schema.ts';
import { filledIn, isNumeric, matchingRows, pageOfRows } from './selecting.ts';
import * as css from './view.css.ts';

/** What a row has beyond one line, in letter sizes. */
const ROW_SPACE = 0.6;
/** The share of a row's height that its lines may take. */
const MOST_FILLED = 0.88;

type Props = ZoneProps<'dynamic_data', TableSource> & { rows: string[][]; turn: number };

/** Rows keep their height, and so pages their rows. A long name takes a second line once the letters are small enough. */
function fitTable(table: HTMLTableElement): void {
  const texts = Array.from(table.querySelectorAll('div'));
  const isWhole = (text: HTMLElement): boolean =>
    text.offsetHeight <= MOST_FILLED * (text.parentElement as HTMLElement).offsetHeight;
  shrinkToFit(table, () => table.scrollWidth <= table.clientWidth + 1 && texts.every(isWhole));
}

function TableView({ zone, source, height, rows, turn }: Props): ReactElement {
  const shown = (zone.columns.length > 0 ? zone.columns : source.columns)
    .map((name) => ({ name, index: source.columns.indexOf(name) }))
    .filter(({ index }) => index >= 0)
    .map((column) => ({ ...column, numeric: isNumeric(rows.map((row) => row[column.index] ?? '')) }));
  const wanted = Math.round(zone.size * ((zone.line_height ?? 1.2) + ROW_SPACE));
  const line = Math.max(1, Math.min(wanted, Math.floor(height / (1 + Number(zone.headings)))));
  const page = pageOfRows(rows, Math.floor(height / line) - Number(zone.headings), turn);
  const styleOf = (numeric: boolean): CSSProperties => ({
    height: line,
    textAlign: numeric ? 'end' : undefined,
  });
  const firstLines = [zone.headings ? source.columns : [], rows[0] ?? []];
  const direction = directionOf(firstLines.flatMap((cells) => shown.map(({ index }) => cells[index])).join(' '));
  const widths = shown.map(({ numeric }) => (numeric ? 'max-content' : 'minmax(min-content, auto)')).join(' ');
  const ref = useRef<HTMLTableElement>(null);
  useFitting(ref, [JSON.stringify([page, shown]), line], fitTable);

  return (
    <table ref={ref} dir={direction} className={css.table} style={{ gridTemplateColumns: widths }}>
      <tbody className={css.row}>
        {zone.headings && (
          <tr className={css.row}>
            {shown.map(({ name, numeric }) => (
              <th
                key={name}
                scope="col"
                className={css.heading}
                style={{ ...styleOf(numeric), textAlign: numeric ? 'end' : zone.align }}
              >
                <div>
                  <bdi>{name}</bdi>
                </div>
              </th>
            ))}
          </tr>
        )}
        {page.map((row, place) => (
          <tr key={place} className={css.row}>
            {shown.map(({ name, index, numeric }) => (
              <td key={name} className={css.cell} style={styleOf(numeric)}>
                <div>
                  <bdi>{row[index]}</bdi>
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TextView({ zone, source, rows, turn }: Props): ReactElement {
  const [row] = pageOfRows(rows, 1, turn);
  const text = row && (zone.template ? filledIn(zone.template, source, row) : row.filter(Boolean).join('\n'));
  const ref = useRef<HTMLDivElement>(null);
  useFitting(ref, [text], (block) => fitText(block, zone));
  return (
    <div ref={ref} className={words} style={letteringStyle(zone)}>
      {row && <div className={paragraphs}>{text}</div>}
    </div>
  );
}

export const mount = componentView<'dynamic_data', TableSource>((props) => {
  const { zone, source, context } = props;
  const now = useNow(context, zone.seconds * SECOND);
  const turn = context.still ? 0 : Math.floor(now / (zone.seconds * SECOND));
  const rows = matchingRows(source, context.device ? zone : sampleMatch(source, zone));
  if (zone.view === 'text') return <TextView {...props} rows={rows} turn={turn} />;
  return (
    <div className={words} style={letteringStyle(zone)}>
      <TableView {...props} rows={rows} turn={turn} />
    </div>
  );
});
