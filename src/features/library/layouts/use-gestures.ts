import { type MouseEvent, type PointerEvent, type RefObject, useRef, useState } from 'react';
import { drag } from '#ui/drag.ts';
import { around, isCaught, movedTogether } from './arranging.ts';
import { type Design, zonesOf } from './design.ts';
import { dragged, type Grip, type Guides, type Point, type Rectangle, type Snapping } from './geometry.ts';
import { outlineOf, resizedRotated, rotationTowards } from './rotation.ts';
import { keysOf } from './selection.ts';

/** In the pixels of the editor, not of the layout. */
const SNAP_REACH = 6;

type Press = PointerEvent<HTMLElement>;

type Gesture =
  { name: 'move' | 'resize' | 'rotate'; guides?: Guides } | { name: 'marquee'; box: Rectangle; guides?: undefined };

export interface Gestures {
  /** The drag that is under way. */
  gesture: Gesture | undefined;
  pressZone(press: Press, key: number): void;
  pressHandle(press: Press, grip: Grip): void;
  pressRotator(press: Press): void;
  pressDesk(press: Press): void;
  /** Ends a press that was no drag. */
  click(): void;
}

/** What the pointer does on the canvas. */
export function useGestures(design: Design, board: RefObject<HTMLElement | null>, focusCanvas: () => void): Gestures {
  const [gesture, setGesture] = useState<Gesture>();
  const onClick = useRef<(() => void) | undefined>(undefined);
  const boardBox = (): DOMRect => (board.current as HTMLElement).getBoundingClientRect();

  /** In the layout's pixels. Measured each time, since the canvas may scroll or zoom during a drag. */
  function pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width } = boardBox();
    const scale = design.layout.value.width / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  function snapping(): Snapping {
    const others = design.zones.value.filter((one) => !design.movable.value.includes(one));
    const reach = (SNAP_REACH * design.layout.value.width) / boardBox().width;
    return { others: zonesOf(others).map(outlineOf), reach };
  }

  function begin(press: Press): void {
    press.stopPropagation();
    onClick.current = undefined;
    // First, so that a field that is being left still changes the zone that it was for.
    focusCanvas();
  }

  function follow(press: Press, step: (offset: Point, at: Point, snaps: boolean) => Gesture, cancel: () => void): void {
    const from = pointOf(press);
    drag(press, {
      onMove(_, move) {
        const at = pointOf(move);
        onClick.current = undefined;
        setGesture(step({ x: at.x - from.x, y: at.y - from.y }, at, !move.altKey));
      },
      onEnd(cancelled) {
        if (cancelled) cancel();
        setGesture(undefined);
      },
    });
  }

  /** For a drag that gives the movable zones other boxes. */
  function restoring(press: Press): () => void {
    const boxes = zonesOf(design.movable.value).map(({ x, y, width, height }) => ({ x, y, width, height }));
    return () => design.move(boxes, press);
  }

  function pressZone(press: Press, key: number): void {
    begin(press);
    const adding = design.isAdding(press);
    const alone = (): void => design.select(key);
    const choose = adding ? (): void => design.toggle(key) : alone;
    // A press on a selected zone may begin a drag of them all, so it changes the selection only as a click.
    if (keysOf(design.selection.value).includes(key)) onClick.current = choose;
    else choose();

    const zones = zonesOf(design.movable.value);
    function step(offset: Point, _: Point, snaps: boolean): Gesture {
      const { boxes, guides } = movedTogether(zones, offset, design.layout.value, snaps ? snapping() : undefined);
      design.move(boxes, press);
      return { name: 'move', guides };
    }
    follow(press, step, restoring(press));
  }

  function pressHandle(press: Press, grip: Grip): void {
    begin(press);
    const [zone, layout] = [design.selected.value?.entry, design.layout.value];
    if (!zone) return;
    const step = (offset: Point, _: Point, snaps: boolean): Gesture => {
      const { box, guides } = zone.rotation
        ? { box: resizedRotated(zone, grip, offset, layout), guides: undefined }
        : dragged(zone, grip, offset, layout, snaps ? snapping() : undefined);
      design.move([box], press);
      return { name: 'resize', guides };
    };
    follow(press, step, restoring(press));
  }

  function pressRotator(press: Press): void {
    begin(press);
    const zone = design.selected.value?.entry;
    if (!zone) return;
    const step = (_: Point, at: Point, snaps: boolean): Gesture => {
      design.change({ rotation: rotationTowards(zone, at, snaps) || undefined }, press);
      return { name: 'rotate' };
    };
    follow(press, step, () => design.change({ rotation: zone.rotation }, press));
  }

  function pressDesk(press: Press): void {
    const { target, currentTarget: desk, offsetX, offsetY } = press;
    const onScrollbar = offsetX >= desk.clientWidth || offsetY >= desk.clientHeight;
    onClick.current = undefined;
    if (target === desk ? onScrollbar : target !== board.current) return;
    begin(press);
    const before = keysOf(design.selection.value);
    const kept = design.isAdding(press) ? before : [];
    // Not on the press, with which a finger may begin to scroll.
    onClick.current = () => design.select(...kept);
    if (press.pointerType === 'touch') return;

    const from = pointOf(press);
    function step(_: Point, at: Point): Gesture {
      const box = around([from, at].map((corner) => ({ ...corner, width: 0, height: 0 })));
      const caught = design.zones.value.filter(
        ({ entry }) => !entry.locked && isCaught(entry, box, design.layout.value),
      );
      design.select(...kept, ...keysOf(caught));
      return { name: 'marquee', box };
    }
    follow(press, step, () => design.select(...before));
  }

  function click(): void {
    onClick.current?.();
    onClick.current = undefined;
  }

  return { gesture, pressZone, pressHandle, pressRotator, pressDesk, click };
}
