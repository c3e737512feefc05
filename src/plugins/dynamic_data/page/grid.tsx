import { Plus, X } from 'lucide';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { LIMITS, TABLE_LIMITS } from '#contract/limits.ts';
import { copiedCells } from '#domain/copied-cells.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { row as inRow } from '#ui/layout.css.ts';
import { type TableEdit, withCells, withColumn, withHeading, withoutColumn, withRow } from './editing.ts';
import * as css from './grid.css.ts';

const PAGE = 100;

interface Props {
  table: TableEdit;
  changes: 'all' | 'rows' | 'nothing';
  onChange?(table: TableEdit, gesture?: unknown): void;
}

/** A small spreadsheet. Enter and the arrows move up and down, and cells that were copied from another can be pasted. */
export function Grid({ table, changes, onChange = () => {} }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const frame = useRef<HTMLElement>(null);
  const [limit, setLimit] = useState(PAGE);
  const { columns, rows } = table;

  function focus(y: number, x: number): void {
    setLimit(Math.max(limit, y + 1));
    requestAnimationFrame(() => frame.current?.querySelector<HTMLElement>(`[data-place="${y} ${x}"]`)?.focus());
  }

  function addRow(x = 0): void {
    if (rows.length >= TABLE_LIMITS.rows) return;
    onChange(withRow(table));
    focus(rows.length, x);
  }

  function press(event: KeyboardEvent, y: number, x: number): void {
    const step = ({ Enter: 1, ArrowDown: 1, ArrowUp: -1 } as Record<string, number>)[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (event.key === 'Enter' && y === rows.length - 1) addRow();
    else focus(y + step, x);
  }

  function paste(event: ClipboardEvent<HTMLInputElement>, y: number, x: number): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const pasted = withCells(table, y, x, copiedCells(text));
    if (pasted) onChange(pasted);
    else showToast(host, { tone: 'error', title: t('dynamic_data.paste_too_large') });
  }

  const heading = (name: string, x: number): ReactElement =>
    changes === 'all' ? (
      <span className={css.named}>
        <input
          className={css.input}
          dir="auto"
          aria-label={t('dynamic_data.column', { number: x + 1 })}
          maxLength={LIMITS.textLength}
          value={name}
          onInput={({ currentTarget }) => onChange(withHeading(table, x, currentTarget.value), `column ${x}`)}
        />
        <IconButton
          icon={X}
          label={t('dynamic_data.remove_column', { name })}
          onClick={() => onChange(withoutColumn(table, x))}
        />
      </span>
    ) : (
      <span className={css.text} dir="auto">
        {name}
      </span>
    );

  const cell = (value: string, y: number, x: number): ReactElement =>
    changes === 'nothing' ? (
      <span className={css.text} dir="auto" title={value}>
        {value}
      </span>
    ) : (
      <input
        className={css.input}
        dir="auto"
        data-place={`${y} ${x}`}
        aria-label={t('dynamic_data.cell', { name: columns[x] ?? '', number: y + 1 })}
        maxLength={TABLE_LIMITS.cellLength}
        value={value}
        onInput={({ currentTarget }) => onChange(withCells(table, y, x, [[currentTarget.value]]) ?? table, `${y} ${x}`)}
        onKeyDown={(event) => press(event, y, x)}
        onPaste={(event) => paste(event, y, x)}
      />
    );

  return (
    <>
      <section
        ref={frame}
        className={css.frame}
        aria-label={t('dynamic_data.rows')}
        tabIndex={changes === 'nothing' ? 0 : undefined}
      >
        <table className={css.table}>
          <thead>
            <tr>
              <td className={css.heading} />
              {columns.map((name, x) => (
                <th key={x} scope="col" className={css.heading}>
                  {heading(name, x)}
                </th>
              ))}
              {changes !== 'nothing' && <td className={classes(css.heading, css.edge)} />}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, limit).map((row, y) => (
              <tr key={y}>
                <th scope="row" className={css.number}>
                  {y + 1}
                </th>
                {row.map((value, x) => (
                  <td key={x} className={css.cell}>
                    {cell(value, y, x)}
                  </td>
                ))}
                {changes !== 'nothing' && (
                  <td className={classes(css.cell, css.edge)}>
                    <IconButton
                      icon={X}
                      label={t('dynamic_data.remove_row', { number: y + 1 })}
                      onClick={() => onChange({ columns, rows: rows.toSpliced(y, 1) })}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div className={inRow}>
        {rows.length > limit && <Button onClick={() => setLimit(2 * limit)}>{t('content.show_more')}</Button>}
        {changes !== 'nothing' && (
          <Button
            icon={Plus}
            disabled={rows.length >= TABLE_LIMITS.rows || columns.length === 0}
            onClick={() => addRow()}
          >
            {t('dynamic_data.add_row')}
          </Button>
        )}
        {changes === 'all' && (
          <Button
            icon={Plus}
            disabled={columns.length >= TABLE_LIMITS.columns}
            onClick={() => onChange(withColumn(table, (number) => t('dynamic_data.column', { number })))}
          >
            {t('dynamic_data.add_column')}
          </Button>
        )}
      </div>
    </>
  );
}
