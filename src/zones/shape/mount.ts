import type { ZoneOf } from '#contract/schemas/layout.ts';
import { isDrawing } from '#contract/shapes.ts';
import type { ZoneView } from '#stage/context.ts';
import { draw, SVG } from '#stage/drawings/draw.ts';
import { element } from '#stage/elements.ts';
import { layer } from '#stage/stage.css.ts';
import { outlineOf } from './outlines.ts';

function paintOf({ fill, gradient_to, gradient_angle }: ZoneOf<'shape'>): string {
  if (!gradient_to) return fill ?? '';
  return `linear-gradient(${gradient_angle}deg, ${fill ?? 'transparent'}, ${gradient_to})`;
}

/** Calls `paint` with the box's size, now and when it changes. */
function followSize(box: HTMLElement, paint: (width: number, height: number) => void): { stop(): void } {
  const redraw = (): void => paint(box.clientWidth || 1, box.clientHeight || 1);
  const resizes = new ResizeObserver(redraw);
  resizes.observe(box);
  redraw();
  return { stop: () => resizes.disconnect() };
}

export const mount: ZoneView<'shape'>['mount'] = (box, zone) => {
  const { shape, border_colour, border_width, thickness } = zone;
  if (isDrawing(shape)) {
    const svg = box.appendChild(document.createElementNS(SVG, 'svg'));
    svg.setAttribute('class', layer);
    return followSize(box, (width, height) => draw(svg, shape, [zone.fill ?? 'none', border_colour], width, height));
  }

  const figure = box.appendChild(element('div', layer));
  const { style } = figure;
  style.background = paintOf(zone);
  style.borderRadius = shape === 'ellipse' ? '50%' : 'inherit';

  if (shape === 'rectangle' || shape === 'ellipse') {
    if (border_width > 0) style.boxShadow = `inset 0 0 0 ${border_width}px ${border_colour}`;
    return {};
  }
  if (shape === 'line') {
    return followSize(box, (width, height) => {
      const [wide, high] = width >= height ? [width, thickness] : [thickness, height];
      const [left, top] = [Math.round((width - wide) / 2), Math.round((height - high) / 2)];
      Object.assign(style, { left: `${left}px`, top: `${top}px`, width: `${wide}px`, height: `${high}px` });
    });
  }

  const drawing = figure.appendChild(document.createElementNS(SVG, 'svg'));
  drawing.setAttribute('class', layer);
  const border = drawing.appendChild(document.createElementNS(SVG, 'polygon'));
  // The outer half of the stroke is clipped away.
  Object.assign(border.style, { fill: 'none', stroke: border_colour, strokeWidth: `${2 * border_width}px` });
  return followSize(box, (width, height) => {
    const corners = outlineOf(shape, width, height);
    border.setAttribute('points', corners.join(' '));
    style.clipPath = `polygon(${corners.map((corner) => `${corner.replace(',', 'px ')}px`).join()})`;
  });
};
