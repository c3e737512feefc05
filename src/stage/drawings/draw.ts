import type { Drawing, Illustration, Pattern } from '#contract/shapes.ts';
import { ILLUSTRATION_PATHS, SIDE } from './illustrations.ts';
import { FIRST, SECOND } from './paths.ts';
import { PATTERN_PATHS } from './patterns.ts';

export const SVG = 'http://www.w3.org/2000/svg';

/** Replaces what `svg` holds by a drawing in two CSS colours. Only a pattern minds the size. */
export function draw(
  svg: SVGElement,
  name: Drawing,
  [first, second]: [string, string],
  width = SIDE,
  height = SIDE,
): void {
  const isPattern = name in PATTERN_PATHS;
  const paths = isPattern ? PATTERN_PATHS[name as Pattern](width, height) : ILLUSTRATION_PATHS[name as Illustration]();
  svg.setAttribute('viewBox', isPattern ? `0 0 ${width} ${height}` : `0 0 ${SIDE} ${SIDE}`);
  svg.textContent = '';
  for (const { paint, outline, width: strokeWidth, transform } of paths) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    const colour = { [FIRST]: first, [SECOND]: second }[paint] ?? paint;
    path.setAttribute('d', outline);
    if (transform) path.setAttribute('transform', transform);
    Object.assign(
      path.style,
      strokeWidth
        ? { fill: 'none', stroke: colour, strokeWidth, strokeLinecap: 'round', strokeLinejoin: 'round' }
        : { fill: colour },
    );
  }
}
