import type { ReactElement } from 'react';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { ImportReply, ImportRow } from '#contract/schemas/sheet.ts';
import type { TextKey } from '#contract/texts.ts';
import { Alert } from '#ui/alert.tsx';
import { classes } from '#ui/classes.ts';
import { muted } from '#ui/layout.css.ts';
import { useHost, useText } from '../host/host.ts';
import * as css from './sheets.css.ts';

/** The file's value, and below it the one that it replaces or that stays. */
function Value({ row, column }: { row: ImportRow; column: string }): ReactElement {
  const { language } = useHost();
  const t = useText();
  const errors = row.errors.filter((error) => error.column === column);
  const print = (value: ImportRow['values'][string] | undefined): string =>
    typeof value === 'number'
      ? value.toLocaleString(language.value, { useGrouping: false, maximumFractionDigits: 6 })
      : [value].flat().join(' · ');
  const changes = errors.length === 0 && row.action === 'update' && row.changes.includes(column);
  const stays = !changes && [...row.newer, ...row.emptied].includes(column);
  const text = print(row.values[column]) || (changes || stays ? t('sheets.import.blank') : '');
  const before = print(row.before[column]) || t('sheets.import.blank');
  return (
    <td className={classes(css.cell, errors.length > 0 && css.faultyCell)}>
      <div className={css.value} title={text}>
        {changes ? (
          <mark className={css.changed}>{text}</mark>
        ) : stays ? (
          <s className={css.passedOver}>{text}</s>
        ) : (
          text
        )}
      </div>
      {(changes || stays) && (
        <div className={css.before} title={before}>
          {changes ? `${t('sheets.import.was')} ${before}` : t('sheets.import.kept', { value: before })}
        </div>
      )}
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
  const telling = new Set(rows.flatMap(({ before }) => Object.keys(before)));
  // Faulty columns come first, and after the first those that differ, where a narrow dialog shows them without scrolling.
  const columns = [
    ...new Set([...faultyColumns, ...found.filter((column, place) => place === 0 || telling.has(column)), ...found]),
  ].filter(
    (column) => faultyColumns.has(column) || rows.some(({ values, before }) => column in values || column in before),
  );
  const heading = (column: string): string =>
    column.startsWith(FIELD_COLUMN) ? column : t(`sheets.columns.${column}` as TextKey);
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
