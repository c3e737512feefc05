import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Measures } from './paging.ts';

/** Follows the height of an element, and of each `article` in it, also as fonts arrive. */
export function useMeasures(content: unknown[]): [RefObject<HTMLDivElement>, Measures] {
  const ref = useRef<HTMLDivElement>(null);
  const [measures, setMeasures] = useState<Measures>({ room: 0, rows: [] });

  useLayoutEffect(() => {
    const area = ref.current as HTMLElement;
    function measure(): void {
      const found = {
        room: area.clientHeight,
        rows: [...area.querySelectorAll('article')].map((row) => row.offsetHeight + 1),
      };
      setMeasures((known) => (JSON.stringify(known) === JSON.stringify(found) ? known : found));
    }
    const resizes = new ResizeObserver(measure);
    for (const element of [area, ...area.querySelectorAll('article')]) resizes.observe(element);
    measure();
    return () => resizes.disconnect();
  }, content);
  return [ref as RefObject<HTMLDivElement>, measures];
}
