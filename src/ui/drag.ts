import type { PointerEvent } from 'react';

/** Follows a pointer from its press on a handle until its release, and reports how far it has moved sideways. */
export function dragSideways(press: PointerEvent<HTMLElement>, onMove: (distance: number) => void): void {
  const handle = press.currentTarget;
  press.preventDefault();
  handle.setPointerCapture(press.pointerId);
  handle.onpointermove = (move) => onMove(move.clientX - press.clientX);
  handle.onlostpointercapture = () => {
    handle.onpointermove = null;
  };
}
