import { Plus } from 'lucide';
import {
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { MENU_ZONE_LIMITS } from '#contract/limits.ts';
import { copiedCells } from '#domain/copied-cells.ts';
import { same } from '#features/kit/forms/edits.ts';
import { useText } from '#features/kit/host/host.ts';
import type { InPlaceProps } from '#features/kit/zones/zone-editor.ts';
import { Button } from '#ui/button.tsx';
import { priceReader } from '../prices.ts';
import type { MenuItem, MenuZone } from '../schema.ts';
import { CurrencyField } from './currency-field.tsx';
import { type Control, LineRow } from './line-row.tsx';
import {
  type Cell,
  excessOf,
  isBlank,
  isHeading,
  isItem,
  type Line,
  linesOf,
  moved,
  newHeading,
  newItem,
  pricesOf,
  sectionsOf,
  stepFrom,
  without,
} from './lines.ts';
import { type Notice, Panel } from './panel.tsx';
import { pasted } from './pasting.ts';
import { usePhotos } from './photos.tsx';
import * as css from './sheet.css.ts';

/** Follows an item through its edits, for a photo that is still on its way. */
interface Tracked {
  item: MenuItem;
}

/** The sheet in which a menu is typed. */
export function TypedSheet({ zone, preview, pictures, onChange, onClose }: InPlaceProps<MenuZone>): ReactElement {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);
  const lines = useMemo(() => linesOf(zone.sections), [zone.sections]);
  // Several photos may arrive before the sheet is drawn again.
  const latest = useRef(lines);
  latest.current = lines;
  const tracked = useRef(new WeakMap<Line, Tracked>()).current;
  const [notice, setNotice] = useState<Notice>();
  const [leastPrices, setLeastPrices] = useState(2);
  const priceCount = Math.max(leastPrices, ...lines.map((line) => pricesOf(line).length));
  const isEmpty = lines.every(isBlank);

  const [focus, setFocus] = useState<{ at: number; control: Control }>({ at: isEmpty ? 0 : 1, control: 'name' });
  useLayoutEffect(() => {
    const rows = [...(list.current?.children ?? [])];
    const row = rows[Math.min(Math.max(focus.at, 0), rows.length - 1)];
    const find = (control: Control): HTMLElement | null | undefined =>
      row?.querySelector(`[data-control="${control}"]`);
    // After the panel has been shown.
    queueMicrotask(() => (find(focus.control) ?? find('name'))?.focus());
  }, [focus]);

  /** Each change is undone by itself, but for those with the same `gesture`. */
  function commit(next: Line[], gesture: unknown = {}): boolean {
    const excess = excessOf(next);
    if (excess) setNotice({ tone: 'error', text: t(`menu.limits.${excess.limit}`, excess) });
    else {
      latest.current = next;
      onChange({ sections: sectionsOf(next) }, gesture);
    }
    return !excess;
  }

  function trackOf(item: MenuItem): Tracked {
    if (!tracked.has(item)) tracked.set(item, { item });
    return tracked.get(item) as Tracked;
  }

  function edit(at: number, line: Line, cell?: Cell): void {
    const track = tracked.get(latest.current[at] as Line);
    if (track && isItem(line)) tracked.set(line, Object.assign(track, { item: line }));
    commit(latest.current.with(at, line), cell === undefined ? {} : `menu ${at} ${cell}`);
  }

  const photos = usePhotos<Tracked>({
    ...{ pictures, preview },
    notify: setNotice,
    subjects: lines
      .filter(isItem)
      .map((item) => ({ key: trackOf(item), name: item.name, hasPhoto: item.media_id !== null })),
    assign({ item }, media_id) {
      // Saving replaces each item with an equal one.
      const at = latest.current.includes(item)
        ? latest.current.indexOf(item)
        : latest.current.findIndex((line) => same(line, item));
      if (at >= 0) edit(at, { ...item, media_id });
      return at >= 0;
    },
  });

  function change(next: Line[], at: number, control: Control = 'name'): void {
    setNotice(undefined);
    if (commit(next)) setFocus({ at, control });
  }

  function move(from: number, to: number, control: Control): void {
    const result = moved(lines, from, to);
    change(result.lines, result.at, control);
  }

  function addItem(after: number): void {
    const next = lines[after + 1];
    if (next && isItem(next) && isBlank(next)) setFocus({ at: after + 1, control: 'name' });
    else if (isItem(lines[after] as Line) && isBlank(lines[after])) setFocus({ at: after, control: 'name' });
    else change(lines.toSpliced(after + 1, 0, newItem()), after + 1);
  }

  function addSection(): void {
    const kept = lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
    change([...kept, newHeading(), newItem()], kept.length);
  }

  function press(at: number, event: KeyboardEvent<HTMLElement>, control: Control): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey, isComposing } = event;
    if (isComposing || ctrlKey || metaKey || shiftKey) return;
    const by = ({ ArrowUp: -1, ArrowDown: 1 } as const)[key];
    const line = lines[at] as Line;
    if (by && (altKey || control === 'handle')) move(at, stepFrom(lines, at, by), control);
    else if (by) setFocus({ at: at + by, control });
    else if (key === 'Enter' && control !== 'handle') addItem(at);
    else if (key === 'Backspace' && control === 'name' && isItem(line) && isBlank(line) && !event.repeat)
      change(without(lines, at), at - 1);
    else return;
    event.preventDefault();
  }

  function paste(at: number, event: ClipboardEvent<HTMLElement>, cell: Cell): void {
    event.stopPropagation();
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    setNotice(undefined);
    commit(pasted(lines, at, cell, copiedCells(text)));
  }

  function showExample(): void {
    const rows = t('menu.examples.menu').split('\n');
    change(
      pasted(
        lines,
        0,
        'name',
        rows.map((row) => row.split('|')),
      ),
      1,
    );
  }

  const read = useMemo(() => priceReader(zone.currency), [zone.currency]);
  // Words are plainly no amount. These look like one, and yet are not written as the others are.
  const unread = lines
    .filter(isItem)
    .flatMap(({ prices }) => prices)
    .find(
      (price) =>
        (zone.currency ? /^\p{Sc}?\s*\d[\d\s.,]*\d\s*\p{Sc}?$/u : /^\d[\d\s.,]*\d$/).test(price) && !read(price),
    );
  const counts = { items: 0, sections: 0 };

  return (
    <Panel
      notice={notice ?? (unread ? { tone: 'info', text: t('menu.as_typed', { text: unread }) } : undefined)}
      busy={photos.uploading}
      onDone={onClose}
      {...photos.dropOn()}
      tools={
        <>
          <Button variant="quiet" icon={Plus} aria-label={t('menu.add.item')} onClick={() => addItem(lines.length - 1)}>
            {t('menu.parts.item')}
          </Button>
          <Button variant="quiet" icon={Plus} aria-label={t('menu.add.section')} onClick={addSection}>
            {t('menu.parts.section')}
          </Button>
          {priceCount < MENU_ZONE_LIMITS.prices && (
            <Button
              variant="quiet"
              icon={Plus}
              aria-label={t('menu.add.price')}
              onClick={() => {
                setLeastPrices(priceCount + 1);
                setFocus({ at: 0, control: priceCount });
              }}
            >
              {t('menu.price')}
            </Button>
          )}
          {photos.addButton}
          <CurrencyField
            className={css.currency}
            value={zone.currency}
            onChange={(currency) => onChange({ currency }, {})}
          />
        </>
      }
    >
      <div className={css.scroller}>
        <ol ref={list} className={css.lines}>
          {lines.map((line, at) => {
            const number = ++counts[isHeading(line) ? 'sections' : 'items'];
            return (
              <LineRow
                key={at}
                {...{ line, number, priceCount }}
                {...(isItem(line) && photos.dropOn(trackOf(line)))}
                photo={
                  isItem(line) &&
                  photos.buttonFor(
                    trackOf(line),
                    line.media_id,
                    `${t('menu.lines.item', { number })}: ${t('menu.parts.photo')}`,
                  )
                }
                onEdit={(changed, cell) => edit(at, changed, cell)}
                onKey={(event, control) => press(at, event, control)}
                onCells={(event, cell) => paste(at, event, cell)}
                onMove={(to) => move(at, to, 'handle')}
                onStep={(by) => move(at, stepFrom(lines, at, by), 'handle')}
                onRemove={() => change(without(lines, at), at, 'handle')}
              />
            );
          })}
        </ol>
        <p className={css.hint}>
          {t('menu.hint')}{' '}
          {isEmpty && (
            <Button variant="link" onClick={showExample}>
              {t('menu.examples.show')}
            </Button>
          )}
        </p>
      </div>
      {photos.overlay}
    </Panel>
  );
}
