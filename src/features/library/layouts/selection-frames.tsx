import { Lock } from 'lucide';
import type { CSSProperties, ReactElement } from 'react';
import { useText } from '#features/kit/host/host.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { around } from './arranging.ts';
import * as css from './artboard.css.ts';
import { type Design, zonesOf } from './design.ts';
import { inPercent, type Size } from './geometry.ts';
import { outlineOf, type Rotated } from './rotation.ts';
import type { Gestures } from './use-gestures.ts';

const SIDES = ['start', 'none', 'end'] as const;
const HANDLES = SIDES.flatMap((y, row) =>
  SIDES.map((x, column) => ({
    grip: { x, y },
    angle: (Math.atan2(row - 1, column - 1) * 180) / Math.PI,
    style: { left: `${50 * column}%`, top: `${50 * row}%`, '--outwards': `${8 * (column - 1)}px ${8 * (row - 1)}px` },
  })),
).filter(({ grip }) => grip.x !== 'none' || grip.y !== 'none');
/** Clockwise from the right, an eighth of a turn apart. */
const CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

/** Lays an element of the board on a zone. */
export function onZone(zone: Rotated, layout: Size): CSSProperties {
  return { ...inPercent(zone, layout), rotate: `${zone.rotation ?? 0}deg` };
}

/** A frame on each selected zone. A single one has handles, and several have one more frame around them. */
export function SelectionFrames({ design, gestures }: { design: Design; gestures: Gestures }): ReactElement | null {
  const t = useText();
  const [layout, selection, single] = [design.layout.value, design.selection.value, design.selected.value?.entry];
  if (selection.length === 0) return null;
  const zones = zonesOf(selection);
  const { x, y, width, height } = around(zones);
  const measures = { move: `${x}, ${y}`, resize: `${width} × ${height}`, rotate: `${single?.rotation ?? 0}°` };
  const name = gestures.gesture?.name;

  return (
    <>
      {selection.map(({ key, entry: zone }) => (
        <div key={key} className={css.selection} style={onZone(zone, layout)}>
          {zone.locked && (
            <span className={css.lock}>
              <Icon of={Lock} size={12} />
            </span>
          )}
          {single && !zone.locked && !design.editing.value && (
            <>
              <div className={css.rotator} title={t('canvas.rotate')} onPointerDown={gestures.pressRotator} />
              {HANDLES.map(({ grip, angle, style }) => (
                <div
                  key={angle}
                  className={css.handle}
                  style={{ ...style, cursor: CURSORS.at(Math.round((angle + (zone.rotation ?? 0)) / 45) % 4) }}
                  onPointerDown={(press) => gestures.pressHandle(press, grip)}
                />
              ))}
            </>
          )}
        </div>
      ))}
      <div
        className={classes(css.extent, !single && css.group)}
        style={inPercent(around(zones.map(outlineOf)), layout)}
      >
        {name && name !== 'marquee' && <span className={css.measure}>{measures[name]}</span>}
      </div>
    </>
  );
}
