import { ArrowDown, ArrowUp, GripVertical, Trash2 } from 'lucide';
import {
  type ClipboardEvent,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from 'react';
import { useText } from '#features/kit/host/host.ts';
import { IconButton } from '#ui/button.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { classes } from '#ui/classes.ts';
import { visuallyHidden } from '#ui/layout.css.ts';
import { Menu } from '#ui/menu.tsx';
import { dragLine } from './drag-line.ts';
import { type Cell, isHeading, type Line, longestIn, pricesOf, withCell } from './lines.ts';
import * as css from './sheet.css.ts';

/** What can have the focus in a line. */
export type Control = Cell | 'handle';

interface Props extends Pick<ComponentProps<'li'>, 'onDragOver' | 'onDragLeave' | 'onDrop'> {
  line: Line;
  /** Among the items, or among the sections, from 1. */
  number: number;
  priceCount: number;
  photo: ReactNode;
  onEdit(line: Line, cell?: Cell): void;
  onKey(event: KeyboardEvent<HTMLElement>, control: Control): void;
  onCells(event: ClipboardEvent<HTMLElement>, cell: Cell): void;
  onMove(to: number): void;
  onStep(by: 1 | -1): void;
  onRemove(): void;
}

/** A section's heading, or an item. The first of each shows examples while it is empty. */
export function LineRow(props: Props): ReactElement {
  const { line, number, priceCount, photo, onEdit, onKey, onCells, onMove, onStep, onRemove, ...drops } = props;
  const t = useText();
  const [anchor, setAnchor] = useState<Element>();
  const dragged = useRef(false);
  const kind = isHeading(line) ? 'section' : 'item';
  const title = t(`menu.lines.${kind}`, { number });

  function field(cell: Cell, value: string, label: string, placeholder: string, className: string): ReactElement {
    return (
      <input
        key={cell}
        className={classes(css.field, className)}
        data-control={cell}
        aria-label={`${title}: ${label}`}
        dir="auto"
        autoComplete="off"
        enterKeyHint="next"
        maxLength={longestIn(cell)}
        {...{ value, placeholder }}
        onInput={({ currentTarget }) => onEdit(withCell(line, cell, currentTarget.value), cell)}
        onKeyDown={(event) => onKey(event, cell)}
        onPaste={(event) => onCells(event, cell)}
      />
    );
  }

  const examples = t('menu.examples.sizes').split('; ');
  const prices = Array.from({ length: priceCount }, (_, place) => {
    const label = t(isHeading(line) ? 'menu.parts.price_heading' : 'menu.parts.price', { number: place + 1 });
    const placeholder = isHeading(line) ? t('menu.such_as', { text: examples[place] ?? '' }) : label;
    return field(place, pricesOf(line)[place] ?? '', label, placeholder, css.price);
  });

  return (
    <li className={classes(css.line, isHeading(line) && css.headingLine)} {...drops}>
      <IconButton
        icon={GripVertical}
        label={t('menu.lines.move', { line: title })}
        className={css.handle}
        data-control="handle"
        aria-haspopup="menu"
        onKeyDown={(event) => {
          dragged.current = false;
          onKey(event, 'handle');
        }}
        onPointerDown={(press) => {
          dragged.current = false;
          const onDrag = (): void => {
            dragged.current = true;
          };
          dragLine(press, onDrag, onMove);
        }}
        onClick={({ currentTarget }) => dragged.current || setAnchor(currentTarget)}
      />
      {photo}
      {field('name', line.name, t('menu.parts.name'), t(`menu.placeholders.${kind}`), css.name)}
      {!isHeading(line) &&
        field(
          'description',
          line.description,
          t('menu.parts.description'),
          t('menu.parts.description'),
          css.description,
        )}
      <div className={css.prices}>{prices}</div>
      <div className={css.soldOut}>
        {!isHeading(line) && (
          <Checkbox checked={line.sold_out} onChange={() => onEdit({ ...line, sold_out: !line.sold_out })}>
            <span className={visuallyHidden}>{title}: </span>
            {t('menu.parts.sold_out')}
          </Checkbox>
        )}
      </div>
      <IconButton
        icon={Trash2}
        label={t(`menu.lines.remove_${kind}`, { number })}
        className={css.remove}
        onClick={onRemove}
      />
      {anchor && (
        <Menu
          label={t('menu.lines.move', { line: title })}
          anchor={anchor}
          items={[
            { label: t('menu.lines.up'), icon: ArrowUp, select: () => onStep(-1) },
            { label: t('menu.lines.down'), icon: ArrowDown, select: () => onStep(1) },
          ]}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </li>
  );
}
