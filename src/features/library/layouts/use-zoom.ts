import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { around } from './arranging.ts';
import { type Design, zonesOf } from './design.ts';
import { clamp, type Point } from './geometry.ts';
import { commandOf, type Keystroke } from './keys.ts';
import { middleOf } from './rotation.ts';

const STEPS = [1, 1.5, 2, 3, 4, 6, 8];
export const MOST_ZOOM = 8;
/** Scrolling by so many pixels doubles the size. */
const WHEEL_PER_DOUBLING = 150;
const LONGEST_WHEEL_STEP = 50;

export interface Zoom {
  /** Times the size at which the layout fits. */
  factor: number;
  zoomIn(): void;
  zoomOut(): void;
  fit(): void;
  /** Whether the key was one that zooms. */
  press(stroke: Keystroke): boolean;
}

/** Zooms the board on its desk about the pointer. Without one, it goes towards the selection or the middle of the view. */
export function useZoom(
  design: Design,
  desk: RefObject<HTMLElement | null>,
  board: RefObject<HTMLElement | null>,
): Zoom {
  const [factor, setFactor] = useState(1);
  /** A point of the window, and the shares of the board's sides that lay there. */
  const pivot = useRef<{ at: Point; share: Point } | undefined>(undefined);

  function zoom(next: (now: number) => number, pointer?: Point): void {
    const view = (desk.current as HTMLElement).getBoundingClientRect();
    const { left, top, width, height } = (board.current as HTMLElement).getBoundingClientRect();
    const [layout, selection] = [design.layout.value, zonesOf(design.selection.value)];
    const at = pointer ?? middleOf(view);
    const { x, y } = middleOf(around(selection));
    const share =
      pointer || selection.length === 0
        ? { x: (at.x - left) / width, y: (at.y - top) / height }
        : { x: x / layout.width, y: y / layout.height };
    pivot.current = { at, share };
    setFactor((now) => clamp(next(now), 1, MOST_ZOOM));
  }

  useLayoutEffect(() => {
    if (!pivot.current || !board.current) return;
    const { at, share } = pivot.current;
    const { left, top, width, height } = board.current.getBoundingClientRect();
    desk.current?.scrollBy(left + share.x * width - at.x, top + share.y * height - at.y);
  }, [factor]);

  useLayoutEffect(() => {
    function turn(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const distance = clamp(event.deltaY, -LONGEST_WHEEL_STEP, LONGEST_WHEEL_STEP);
      zoom((now) => now * 2 ** (-distance / WHEEL_PER_DOUBLING), { x: event.clientX, y: event.clientY });
    }
    desk.current?.addEventListener('wheel', turn, { passive: false });
  }, []);

  const zoomIn = (): void => zoom((now) => STEPS.find((step) => step > now) ?? now);
  const zoomOut = (): void => zoom((now) => STEPS.findLast((step) => step < now) ?? now);
  const fit = (): void => zoom(() => 1);
  const byKey: Record<string, () => void> = { '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': fit };

  return {
    ...{ factor, zoomIn, zoomOut, fit },
    press(stroke) {
      const action = byKey[commandOf(stroke) ?? ''];
      action?.();
      return action !== undefined;
    },
  };
}
