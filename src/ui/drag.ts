import type { PointerEvent } from 'react';

/** A press that wanders less, in pixels, is a click. */
const SLACK = 3;

interface Offset {
  x: number;
  y: number;
}

interface DragHandlers {
  onMove(offset: Offset, move: globalThis.PointerEvent): void;
  /** Only after a move. Escape cancels, and so does a browser that takes a touch for scrolling. */
  onEnd?(cancelled: boolean): void;
}

/** Follows a pointer from its press on a handle until its release, and reports how far it is from the press. */
export function drag(press: PointerEvent<HTMLElement>, { onMove, onEnd }: DragHandlers): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const handle = press.currentTarget;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let moved = false;

  function move(event: globalThis.PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    const offset = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    moved ||= Math.hypot(offset.x, offset.y) >= SLACK;
    if (moved) onMove(offset, event);
  }

  function end(event: globalThis.PointerEvent | KeyboardEvent): void {
    if ('key' in event ? event.key !== 'Escape' : event.pointerId !== press.pointerId) return;
    if ('key' in event) event.stopPropagation();
    listening.abort();
    if (moved) onEnd?.(event.type !== 'pointerup');
  }

  press.preventDefault();
  handle.setPointerCapture(press.pointerId);
  // On the window, because the handle may be taken away meanwhile.
  addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel', 'keydown'] as const) addEventListener(type, end, options);
}

export function dragSideways(press: PointerEvent<HTMLElement>, onMove: (distance: number) => void): void {
  drag(press, { onMove: ({ x }) => onMove(x), onEnd: (cancelled) => cancelled && onMove(0) });
}
