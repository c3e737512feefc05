import type { Alignment, Box, Framing, Lettering } from '#contract/schemas/zone-parts.ts';
import * as css from './stage.css.ts';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

const SHADOW = 'rgba(0, 0, 0, 0.45)';

/** A zone that covers its box casts the box's shadow. Any other casts that of its letters or its outline, which costs more. */
function shadowOf(zone: Box & Partial<Framing>): Record<'boxShadow' | 'filter', string> {
  const { shadow, background, fit = 'contain' } = zone;
  if (!shadow) return { boxShadow: '', filter: '' };
  return background || fit !== 'contain'
    ? { boxShadow: `0 ${shadow / 3}px ${shadow}px ${SHADOW}`, filter: '' }
    : { boxShadow: '', filter: `drop-shadow(0 ${shadow / 3}px ${shadow / 2}px ${SHADOW})` };
}

export function place(box: HTMLElement, zone: Box, index: number): void {
  const { x, y, background, radius, opacity, rotation } = zone;
  const [left, top, width, height] = [x, y, zone.width, zone.height].map((length) => `${length}px`);
  Object.assign(box.style, {
    ...{ left, top, width, height },
    background: background ?? '',
    borderRadius: radius ? `${radius}px` : '',
    opacity: opacity === undefined ? '' : opacity / 100,
    transform: rotation ? `rotate(${rotation}deg)` : '',
    ...shadowOf(zone),
    // Stacked by number and not by order, because moving a video or a page in the document restarts it.
    zIndex: index,
  });
}

/** Only what a zone sets, so that its kind's own line height and padding hold otherwise. */
export function spacingStyle({ line_height, padding }: Lettering): Record<string, string> {
  return {
    ...(line_height !== undefined && { lineHeight: String(line_height) }),
    ...(padding !== undefined && {
      boxSizing: 'border-box',
      paddingLeft: `${padding}px`,
      paddingRight: `${padding}px`,
    }),
  };
}

const ALONG = { start: 'flex-start', center: 'center', end: 'flex-end' };

/** The font is not among these: it is inherited from the zone's box. */
export function letteringStyle(lettering: Lettering & Partial<Alignment>): Record<string, string | number> {
  const { colour, size, bold, italic, align = 'start', valign = 'center' } = lettering;
  return {
    ...spacingStyle(lettering),
    fontStyle: italic ? 'italic' : 'normal',
    color: colour,
    fontSize: `${size}px`,
    fontWeight: bold ? 700 : 400,
    textAlign: align,
    justifyContent: ALONG[valign],
  };
}

/** Adds a block for text to a zone's box. */
export function addTextBlock(box: HTMLElement, lettering: Lettering & Partial<Alignment>): HTMLElement {
  const words = box.appendChild(element('div', css.words));
  Object.assign(words.style, letteringStyle(lettering));
  return words;
}

/** What stands for a web page where it cannot be drawn. */
export function pagePlaceholder(url: string): HTMLElement {
  return Object.assign(element('div', css.label), { textContent: new URL(url).host });
}

/** A page that can neither take over the screen's own, nor run as this origin. */
export function sandboxedFrame(url: string, audible: boolean): HTMLIFrameElement {
  const frame = element('iframe', `${css.layer} ${css.page}`);
  const foreign = new URL(url).origin !== location.origin;
  frame.setAttribute('sandbox', `allow-scripts allow-forms${foreign ? ' allow-same-origin' : ''}`);
  const allow = audible ? 'autoplay' : "autoplay 'none'";
  return Object.assign(frame, { title: new URL(url).host, allow, referrerPolicy: 'origin', src: url });
}

/** Settles as `promise` does, or with `late` once the time is up. */
export function withTimeout<Result>(promise: Promise<Result>, milliseconds: number, late: Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, late);
    promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
