/** An element to hang below, or the point of a click. With both, the point serves if the element has gone already. */
export type Anchor = Element | { x: number; y: number; element?: Element };

/** For an element that may go while the popover's code loads, as a live list's rows do. */
export function anchorAt(element: Element): Anchor {
  const { left, bottom } = element.getBoundingClientRect();
  return { x: left, y: bottom, element };
}
