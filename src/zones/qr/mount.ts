import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { ZoneHandle } from '#stage/context.ts';
import { qrOutline } from '#stage/qr-outline.ts';
import * as css from '#stage/stage.css.ts';

const SVG = 'http://www.w3.org/2000/svg';
/** In bytes, of the largest code. A device's fields can make a text longer than that. */
const CAPACITY = 2331;

/** Always black on white with its quiet margin, which is what phones read best. */
export function mount(box: HTMLElement, { text }: ZoneOf<'qr'>): ZoneHandle {
  if (!text || new Blob([text]).size > CAPACITY) return {};
  const { dark, size } = qrOutline(text);

  const svg = box.appendChild(document.createElementNS(SVG, 'svg'));
  svg.setAttribute('class', css.layer);
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  for (const [fill, outline] of Object.entries({ '#fff': `M0 0h${size}v${size}H0z`, '#000': dark })) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('fill', fill);
    path.setAttribute('d', outline);
  }
  return {};
}
