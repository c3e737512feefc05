import type { CSSProperties, ReactElement } from 'react';
import { SECOND } from '#contract/constants.ts';
import { directionOf } from '#domain/text-direction.ts';
import { componentView, useNow, type ZoneProps } from '#stage/component-view.tsx';
import { letteringStyle } from '#stage/elements.ts';
import { paragraphs, words } from '#stage/stage.css.ts';
import type { TableSource } from '../schema.ts';
import { filledIn, isNumeric, matchingRows, pageOfRows, sampleMatch } from './selecting.ts';
import * as css from './view.css.ts';

/** In letter sizes. */
const ROW_HEIGHT = 1.8;

type Props = ZoneProps<'dynamic_data', TableSource> & { rows: string[][]; turn: number };

function TableView({ zone, source, height, rows, turn }: Props): ReactElement {
  const shown = (zone.columns.length > 0 ? zone.columns : source.columns)
    .map((name) => ({ name, index: source.columns.indexOf(name) }))
    .filter(({ index }) => index >= 0)
    .map((column) => ({ ...column, numeric: isNumeric(rows.map((row) => row[column.index] ?? '')) }));
  const line = Math.round(zone.size * ROW_HEIGHT);
  const page = pageOfRows(rows, Math.floor(height / line) - Number(zone.headings), turn);
  const styleOf = (numeric: boolean): CSSProperties => ({
    height: line,
    lineHeight: `${line}px`,
    textAlign: numeric ? 'end' : undefined,
  });
  const firstLines = [zone.headings ? source.columns : [], rows[0] ?? []];
  const direction = directionOf(firstLines.flatMap((cells) => shown.map(({ index }) => cells[index])).join(' '));
  const widths = shown.map(({ numeric }) => (numeric ? 'max-content' : 'minmax(0, auto)')).join(' ');

  return (
    <table dir={direction} className={css.table} style={{ gridTemplateColumns: widths }}>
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
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        )}
        {page.map((row, place) => (
          <tr key={place} className={css.row}>
            {shown.map(({ name, index, numeric }) => (
              <td key={name} className={css.cell} style={styleOf(numeric)}>
                <bdi>{row[index]}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const mount = componentView<'dynamic_data', TableSource>((props) => {
  const { zone, source, context } = props;
  const now = useNow(context, zone.seconds * SECOND);
  const turn = context.still ? 0 : Math.floor(now / (zone.seconds * SECOND));
  const rows = matchingRows(source, context.device ? zone : sampleMatch(source, zone));
  const [row] = pageOfRows(rows, 1, turn);
  return (
    <div className={words} style={letteringStyle(zone)}>
      {zone.view === 'table' ? (
        <TableView {...props} rows={rows} turn={turn} />
      ) : (
        row && (
          <div className={paragraphs}>
            {zone.template ? filledIn(zone.template, source, row) : row.filter(Boolean).join('\n')}
          </div>
        )
      )}
    </div>
  );
});
