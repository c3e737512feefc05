import { TriangleAlert } from 'lucide';
import { type CSSProperties, type PointerEvent, type ReactElement, type RefObject, useRef, useState } from 'react';
import { useText } from '#features/kit/host/host.ts';
import { classes } from '#ui/classes.ts';
import { drag } from '#ui/drag.ts';
import { Icon } from '#ui/icon.tsx';
import { useSize } from '#ui/use-size.ts';
import { type Previewing, StageView } from '../content/stage-view.tsx';
import * as css from './artboard.css.ts';
import type { Design } from './design.ts';
import { covers, dragged, type Grip, type Guides, inPercent, NO_GUIDES, WHOLE } from './geometry.ts';
import { InPlaceEditor } from './in-place.tsx';
import { pressKey } from './keys.ts';
import { editorOf } from './zone-editors.ts';

/** In the pixels of the editor, not of the layout. */
const SNAP_REACH = 6;

const SIDES = ['start', 'none', 'end'] as const;
const HANDLES = SIDES.flatMap((y, row) =>
  SIDES.map((x, column) => {
    const compass = `${['n', '', 's'][row]}${['w', '', 'e'][column]}`;
    const outwards = `${8 * (column - 1)}px ${8 * (row - 1)}px`;
    const style = { left: `${50 * column}%`, top: `${50 * row}%`, cursor: `${compass}-resize`, '--outwards': outwards };
    return { compass, grip: { x, y }, style: style as CSSProperties };
  }),
).filter(({ compass }) => compass);

interface Props {
  design: Design;
  previewing: Previewing;
  playing: boolean;
  deskRef: RefObject<HTMLDivElement | null>;
  describedBy: string;
  /** A zone was double-clicked. */
  onOpen(): void;
}

/** The stage, under a frame for each zone. To the keyboard it is one control. */
export function Artboard({ design, previewing, playing, deskRef, describedBy, onOpen }: Props): ReactElement {
  const t = useText();
  const board = useRef<HTMLDivElement>(null);
  const boardWidth = useSize(board, 'clientWidth') ?? 0;
  const editing = design.editing.value;
  const [moving, setMoving] = useState<{ grip: Grip; guides: Guides }>();
  const [layout, zones, selected] = [design.layout.value, design.zones.value, design.selected.value];

  function grab(press: PointerEvent<HTMLElement>, key: number | undefined, grip: Grip): void {
    press.stopPropagation();
    // First, so that a field that is being left still changes the zone that it was for.
    deskRef.current?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    design.select(key);
    const zone = design.selected.value?.entry;
    if (!zone) return;
    const scale = layout.width / (board.current as HTMLElement).getBoundingClientRect().width;
    const snapping = { others: design.layout.value.zones.filter((other) => other !== zone), reach: SNAP_REACH * scale };
    const gesture = {};
    drag(press, {
      onMove({ x, y }, { altKey }) {
        const offset = { x: x * scale, y: y * scale };
        const { box, guides } = dragged(zone, grip, offset, layout, altKey ? undefined : snapping);
        design.change(box, gesture);
        setMoving({ grip, guides });
      },
      onEnd(cancelled) {
        if (cancelled) design.change({ x: zone.x, y: zone.y, width: zone.width, height: zone.height }, gesture);
        setMoving(undefined);
      },
    });
  }

  const { x: upright, y: level } = moving?.guides ?? NO_GUIDES;
  const guides = [
    ...upright.map((x) => ({ x, y: 0, width: 0, height: layout.height })),
    ...level.map((y) => ({ x: 0, y, width: layout.width, height: 0 })),
  ];
  const box = selected?.entry;
  // Otherwise a zone that lies wholly behind another could not be dragged.
  const buried = box && zones.slice(design.place.value + 1).some(({ entry }) => covers(entry, box));

  return (
    <div
      ref={deskRef}
      className={css.desk}
      part="artboard"
      role="application"
      aria-label={t('layouts.canvas')}
      aria-describedby={describedBy}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that move zones
      tabIndex={0}
      onKeyDown={(event) => {
        if (editing) return;
        if (event.key === 'Enter' && selected) onOpen();
        else if (!moving && !pressKey(design, event)) return;
        event.preventDefault();
      }}
      // Not on the press, with which a finger may begin to scroll.
      onClick={({ target }) => (target === deskRef.current || target === board.current) && design.select(undefined)}
      onDblClick={() => selected && !editing && onOpen()}
    >
      <div ref={board} className={css.board} style={{ width: `min(100%, ${(62 * layout.width) / layout.height}svh)` }}>
        <StageView layout={layout} preview={previewing.preview} mode={playing ? 'playing' : 'still'} />
        {zones.length === 0 && (
          <div className={css.notes}>
            <p className={css.note}>{t('layouts.no_zones')}</p>
          </div>
        )}
        {zones.map(({ key, entry: zone }) => {
          const { lack, text } = editorOf(zone.kind).summarise(zone, previewing, t);
          const own = zone === box;
          return (
            <div
              key={key}
              className={classes(css.frame, own && css.held, own && buried && css.raised, playing && css.unmarked)}
              style={inPercent(zone, layout)}
              onPointerDown={(press) => grab(press, key, WHOLE)}
            >
              {lack && !playing && (
                <div className={css.notes}>
                  <p className={css.note} data-lack={lack}>
                    <Icon of={lack === 'deleted' ? TriangleAlert : editorOf(zone.kind).icon} size={14} />
                    {text}
                  </p>
                </div>
              )}
            </div>
          );
        })}
        {box && (
          <div className={css.selection} style={inPercent(box, layout)}>
            {HANDLES.map(({ compass, grip, style }) => (
              <div
                key={compass}
                className={css.handle}
                style={style}
                onPointerDown={(press) => grab(press, selected.key, grip)}
              />
            ))}
            {moving && (
              <span className={css.measure}>
                {moving.grip === WHOLE ? `${box.x}, ${box.y}` : `${box.width} × ${box.height}`}
              </span>
            )}
          </div>
        )}
        {editing && box && (
          <InPlaceEditor
            design={design}
            zone={box}
            preview={previewing.preview}
            scale={boardWidth / layout.width}
            focusCanvas={() => deskRef.current?.focus({ preventScroll: true })}
          />
        )}
        {guides.map((line) => (
          <div key={`${line.x} ${line.y} ${line.width}`} className={css.guide} style={inPercent(line, layout)} />
        ))}
      </div>
    </div>
  );
}
