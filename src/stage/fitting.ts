/** The search ends within a hundredth of the full size. */
const PRECISION = 0.01;

/**
 * The largest share of the full size, from `smallest` to 1, at which something fits. `fitsAt` lays it out at a share and
 * measures it. Its last call is with the result, and what fits at full size costs just one.
 */
export function largestFitting(fitsAt: (share: number) => boolean, smallest = 0.1): number {
  if (fitsAt(1) || smallest >= 1) return 1;
  let [fitting, tooLarge] = [smallest, 1];
  while (tooLarge - fitting > PRECISION) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(fitting);
  return fitting;
}

/** Whether an element's content reaches past its right or lower edge. */
function overflows(part: Element): boolean {
  return part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
}

/** Gives an element the largest letters that fit, up to those of its parent. */
export function shrinkToFit(area: HTMLElement, fits = (): boolean => !overflows(area), smallest?: number): number {
  return largestFitting((share) => {
    area.style.fontSize = share < 1 ? `${share}em` : '';
    return fits();
  }, smallest);
}

const refits = new Set<() => void>();

/** Calls `refit` when the box changes its size and when a font arrives, until the returned function is called. */
export function keepFitted(box: Element, refit: () => void): () => void {
  const resizes = new ResizeObserver(() => refit());
  resizes.observe(box);
  refits.add(refit);
  return () => {
    resizes.disconnect();
    refits.delete(refit);
  };
}

/** A browser has no event for a font that is made from bytes. */
export function refitAll(): void {
  for (const refit of [...refits]) refit();
}
