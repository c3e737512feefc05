import type { PointerEvent } from 'react';
import { drag } from '#ui/drag.ts';

/** How near to the sheet's top or foot, in pixels, the pointer begins to scroll it. */
const EDGE = 40;

/** Drags a line of the sheet, marking where it would land. Nothing changes until the drop. `onDrag` tells a drag from a click. */
export function dragLine(press: PointerEvent<HTMLElement>, onDrag: () => void, onDrop: (to: number) => void): void {
  const line = press.currentTarget.closest('li') as HTMLElement;
  const lines = [...(line.parentElement as HTMLElement).children] as HTMLElement[];
  const scroller = line.parentElement?.parentElement as HTMLElement;
  const from = lines.indexOf(line);
  let [pointer, to, frame] = [press.clientY, from, 0];

  function mark(): void {
    lines[to]?.removeAttribute('data-landing');
    to = Math.max(
      0,
      lines.findLastIndex((one) => one.getBoundingClientRect().top <= pointer),
    );
    if (to !== from) lines[to]?.setAttribute('data-landing', to < from ? 'before' : 'after');
  }

  function scroll(): void {
    const { top, bottom } = scroller.getBoundingClientRect();
    scroller.scrollTop += (Math.min(0, pointer - top - EDGE) + Math.max(0, pointer - bottom + EDGE)) / 3;
    mark();
    frame = requestAnimationFrame(scroll);
  }

  drag(press, {
    onMove(_, { clientY }) {
      pointer = clientY;
      mark();
      if (frame) return;
      onDrag();
      line.toggleAttribute('data-dragged', true);
      frame = requestAnimationFrame(scroll);
    },
    onEnd(cancelled) {
      cancelAnimationFrame(frame);
      line.removeAttribute('data-dragged');
      lines[to]?.removeAttribute('data-landing');
      if (!cancelled && to !== from) onDrop(to);
    },
  });
}
