import type { ReactElement } from 'react';
import type { ImportReply, ImportRow } from '#contract/schemas/sheet.ts';
import type { TextKey } from '#contract/texts.ts';
import { Alert } from '#ui/alert.tsx';
import { classes } from '#ui/classes.ts';
import { muted } from '#ui/layout.css.ts';
import { useHost, useText } from '../host/host.ts';
import * as css from './sheets.css.ts';

function Value({ row, column }: { row: ImportRow; column: string }): ReactElement {
  const { language } = useHost();
  const value = row.values[column];
  const errors = row.errors.filter((error) => error.column === column);
  const text =
    typeof value === 'number'
      ? value.toLocaleString(language.value, { useGrouping: false, maximumFractionDigits: 6 })
      : [value].flat().join(' · ');
  return (
    <td className={classes(css.cell, errors.length > 0 && css.faultyCell)}>
      <div className={css.value} title={text}>
        {errors.length === 0 && row.action === 'update' && row.changes.includes(column) ? (
          <mark className={css.changed}>{text}</mark>
        ) : (
          text
        )}
      </div>
      {errors.map(({ message }) => (
        <p key={message} className={css.error}>
          {message}
        </p>
      ))}
    </td>
  );
}

export function Counts({
  counts,
  tense,
}: Pick<ImportReply, 'counts'> & { tense: 'planned' | 'finished' }): ReactElement {
  const t = useText();
  const parts = (['add', 'update', 'none'] as const).filter((action) => counts[action] > 0);
  return <>{parts.map((action) => t(`sheets.import.${tense}.${action}`, { count: counts[action] })).join(' · ')}</>;
}

function Verdict({ counts }: Pick<ImportReply, 'counts'>): ReactElement {
  const t = useText();
  if (counts.faulty > 0) {
    return (
      <Alert tone="error" title={t('sheets.import.faulty', { count: counts.faulty })}>
        {t('sheets.import.faulty_advice')}
      </Alert>
    );
  }
  return (
    <Alert tone="info" title={t(counts.add + counts.update > 0 ? 'sheets.import.ready' : 'sheets.import.nothing')}>
      <Counts counts={counts} tense="planned" />
    </Alert>
  );
}

/** The server sends only the first rows, errors first, so this is as quick for a large file as for a small one. */
export function Preview({ reply: { counts, columns: found, ignored, rows } }: { reply: ImportReply }): ReactElement {
  const t = useText();
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const faultyColumns = new Set(rows.flatMap(({ errors }) => errors.map(({ column }) => column)));
  // Faulty columns come first, where a narrow dialog shows them without scrolling.
  const columns = [...new Set([...faultyColumns, ...found])].filter(
    (column) => faultyColumns.has(column) || rows.some(({ values }) => column in values),
  );
  const heading = (column: string): string => t(`sheets.columns.${column}` as TextKey);
  const outcome = ({ action, errors }: ImportRow): string =>
    errors.length > 0
      ? t('sheets.import.error_in', { columns: [...new Set(errors.map(({ column }) => heading(column)))].join(', ') })
      : t(`sheets.import.actions.${action}`);

  return (
    <>
      <Verdict counts={counts} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard */}
      <section className={css.scroller} tabIndex={0} aria-label={t('sheets.import.preview')}>
        <table className={css.table}>
          <thead>
            <tr>
              {[t('sheets.import.row'), t('sheets.import.outcome'), ...columns.map(heading)].map((label) => (
                <th key={label} scope="col" className={css.heading}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={`${row.sheet} ${row.row}`}>
                <th scope="row" className={classes(css.cell, css.rowNumber)}>
                  {row.sheet ? `${row.sheet}: ${row.row}` : row.row}
                </th>
                <td className={classes(css.cell, row.errors.length > 0 ? css.faultyOutcome : css.outcome)}>
                  {outcome(row)}
                </td>
                {columns.map((column) => (
                  <Value key={column} row={row} column={column} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {(total > rows.length || ignored.columns.length + ignored.sheets.length > 0) && (
        <div className={muted}>
          {total > rows.length && <p>{t('sheets.import.shown', { shown: rows.length, total })}</p>}
          {(['columns', 'sheets'] as const).map(
            (kind) =>
              ignored[kind].length > 0 && (
                <p key={kind}>{t(`sheets.import.ignored_${kind}`, { names: ignored[kind].join(', ') })}</p>
              ),
          )}
        </div>
      )}
    </>
  );
}
