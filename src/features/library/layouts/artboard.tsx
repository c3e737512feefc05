import { TriangleAlert } from 'lucide';
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type RefObject,
  useLayoutEffect,
} from 'react';
import { useText } from '#features/kit/host/host.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { type Previewing, StageView } from '../content/stage-view.tsx';
import { around, overlaps } from './arranging.ts';
import * as css from './artboard.css.ts';
import { type Design, zonesOf } from './design.ts';
import { covers, inPercent, NO_GUIDES, type Point } from './geometry.ts';
import { InPlaceEditor } from './in-place.tsx';
import { middleOf } from './rotation.ts';
import { keysOf } from './selection.ts';
import { onZone, SelectionFrames } from './selection-frames.tsx';
import { useGestures } from './use-gestures.ts';
import { editorOf } from './zone-editors.ts';

interface Props {
  design: Design;
  previewing: Previewing;
  playing: boolean;
  desk: RefObject<HTMLDivElement | null>;
  board: RefObject<HTMLDivElement | null>;
  /** Times the size at which the layout fits. */
  zoom: number;
  /** The editor's pixels for one of the layout's. */
  scale: number;
  describedBy: string;
  onKey(event: KeyboardEvent): void;
  /** By a double click or Enter on the selected zone. */
  onOpen(): void;
  onMenu(at: Point): void;
}

/** The stage, under a frame for each zone. To the keyboard it is one control. */
export function Artboard({ design, previewing, playing, desk, board, zoom, scale, ...props }: Props): ReactElement {
  const t = useText();
  const focusCanvas = (): void => desk.current?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  const gestures = useGestures(design, board, focusCanvas);
  const { gesture } = gestures;
  const [layout, zones, selection] = [design.layout.value, design.zones.value, design.selection.value];
  const edited = design.editing.value ? design.selected.value?.entry : undefined;

  // Zones that are selected or moved out of view are brought back into it.
  const extent = around(zonesOf(selection));
  useLayoutEffect(() => {
    if (gesture || selection.length === 0 || !desk.current || !board.current) return;
    const [view, { x, y }] = [desk.current.getBoundingClientRect(), board.current.getBoundingClientRect()];
    const [width, height] = [extent.width * scale, extent.height * scale];
    const seen = { x: x + extent.x * scale, y: y + extent.y * scale, width, height };
    if (!(edited ? covers(view, seen) : overlaps(seen, view)))
      desk.current.scrollBy(middleOf(seen).x - middleOf(view).x, middleOf(seen).y - middleOf(view).y);
  }, [keysOf(selection).join(), extent.x, extent.y, edited !== undefined]);

  function press(event: KeyboardEvent): void {
    if (event.target !== desk.current) return;
    const opens = event.key === 'Enter' && design.selected.value !== undefined;
    if (gesture || opens) event.preventDefault();
    if (gesture) return;
    if (opens) props.onOpen();
    else props.onKey(event);
  }

  function openMenu(event: MouseEvent): void {
    if (edited) return;
    event.preventDefault();
    if (!gesture) props.onMenu({ x: event.clientX, y: event.clientY });
  }

  const { x: upright, y: level } = gesture?.guides ?? NO_GUIDES;
  const guides = [
    ...upright.map((x) => ({ x, y: 0, width: 0, height: layout.height })),
    ...level.map((y) => ({ x: 0, y, width: layout.width, height: 0 })),
  ];
  const drawn = layout.zones.map((zone) =>
    zone === edited ? Object.assign({}, zone, editorOf(zone.kind).beneathInPlace) : zone,
  );

  return (
    <div
      ref={desk}
      className={classes(css.desk, zoom > 1 ? css.zoomed : !edited && css.fitted)}
      style={{ '--shape': layout.width / layout.height, '--zoom': zoom } as CSSProperties}
      part="artboard"
      role="application"
      aria-label={t('layouts.canvas')}
      aria-describedby={props.describedBy}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that move zones
      tabIndex={0}
      onKeyDown={press}
      onPointerDown={gestures.pressDesk}
      onClick={gestures.click}
      onDblClick={(event) => design.selected.value && !edited && !design.isAdding(event) && props.onOpen()}
      onContextMenu={openMenu}
    >
      <div ref={board} className={css.board}>
        <StageView
          layout={{ ...layout, zones: drawn }}
          preview={previewing.preview}
          mode={playing ? 'playing' : 'still'}
        />
        {zones.length === 0 && (
          <div className={css.notes}>
            <p className={css.note}>{t('canvas.no_zones')}</p>
          </div>
        )}
        {zones.map((keyed, place) => {
          const { key, entry: zone } = keyed;
          const { lack, text } = editorOf(zone.kind).summarise(zone, previewing, t);
          const held = selection.includes(keyed);
          // Otherwise a zone that lies wholly behind another could not be dragged.
          const buried = held && zones.slice(place + 1).some(({ entry }) => !entry.locked && covers(entry, zone));
          return (
            <div
              key={key}
              className={classes(
                css.frame,
                held && css.held,
                buried && css.raised,
                playing && css.unmarked,
                zone.locked && css.locked,
              )}
              style={onZone(zone, layout)}
              onPointerDown={(event) => gestures.pressZone(event, key)}
            >
              {lack && !playing && zone !== edited && (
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
        <SelectionFrames design={design} gestures={gestures} />
        {edited && <InPlaceEditor zone={edited} preview={previewing.preview} {...{ design, scale, focusCanvas }} />}
        {gesture?.name === 'marquee' && <div className={css.marquee} style={inPercent(gesture.box, layout)} />}
        {guides.map((line) => (
          <div key={`${line.x} ${line.y} ${line.width}`} className={css.guide} style={inPercent(line, layout)} />
        ))}
      </div>
    </div>
  );
}
