import { type RefObject, useLayoutEffect } from 'react';
import { keepFitted, shrinkToFit } from './fitting.ts';

const SMALLEST = 0.3;

/** Makes the letters of an element smaller until it hides nothing, and nor do its parts of the class `scrolling`. */
export function useShrinking(ref: RefObject<HTMLElement | null>, content: unknown[], scrolling = ''): void {
  useFitting(ref, content, (area) => {
    const parts = [area, ...Array.from(area.getElementsByClassName(scrolling))];
    shrinkToFit(area, () => parts.every((part) => part.scrollHeight <= part.clientHeight + 1), SMALLEST);
  });
}

/** Calls `fit` before an element is painted: when `content` changes, when its parent's size does, and when a font arrives. */
export function useFitting<Area extends HTMLElement>(
  ref: RefObject<Area | null>,
  content: unknown[],
  fit: (area: Area) => void,
): void {
  useLayoutEffect(() => {
    const area = ref.current;
    if (!area) return;
    fit(area);
    return keepFitted(area.parentElement ?? area, () => fit(area));
  }, content);
}
