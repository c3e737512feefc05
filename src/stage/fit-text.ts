import type { Alignment, Lettering } from '#contract/schemas/zone-parts.ts';
import { largestFitting } from './fitting.ts';

/** In the layout's pixels. What does not fit even so is broken and cut. */
const SMALLEST_LETTERS = 6;
/** An address or a row of dashes, which may be broken: on one line it would make the whole text too small to read. */
const LONGER_THAN_A_WORD = /\S{40}/;
const PROBE_SIZE = 100;
/** The share of a text's excess height that lies above its zone. */
const ABOVE = { start: 0, center: 0.5, end: 1 };

/** The empty space above a text's first letters and below its last, in letter sizes. */
function spaceAround(words: HTMLElement, text: string): [above: number, below: number] {
  const line = words.appendChild(document.createElement('div'));
  line.style.cssText = `position:absolute;font-size:${PROBE_SIZE}px`;
  const baseline = line.appendChild(document.createElement('span'));
  baseline.style.display = 'inline-block';
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const { fontStyle, fontWeight, fontFamily } = getComputedStyle(line);
  pen.font = `${fontStyle} ${fontWeight} ${PROBE_SIZE}px ${fontFamily}`;
  const [top, height] = [baseline.offsetTop, line.offsetHeight];
  line.remove();

  const lines = text.replace(/\n$/, '').split('\n');
  const written = lines.map((one) => one.trim() !== '');
  const [first, last] = [written.indexOf(true), written.lastIndexOf(true)];
  const above = first * height + top - pen.measureText(lines[first] ?? '').actualBoundingBoxAscent;
  const below = (lines.length - last) * height - top - pen.measureText(lines[last] ?? '').actualBoundingBoxDescent;
  return [Math.max(0, above / PROBE_SIZE), Math.max(0, below / PROBE_SIZE)];
}

/**
 * Shrinks the letters of `words`, a block from `addTextBlock`, until none of its one child is cut and no word is broken.
 * Only the letters count, not the space around their lines. A text that `scrolls` may have any width.
 */
export function fitText(words: HTMLElement, lettering: Lettering & Partial<Alignment>, scrolls = false): void {
  const text = words.firstElementChild as HTMLElement | null;
  // What is not displayed cannot be measured, and is fitted when it gets a size.
  if (!text || words.clientHeight === 0) return;
  const { size, valign = 'center' } = lettering;
  let space: [number, number] | undefined;
  let narrowEnough = true;

  function fitsAt(share: number): boolean {
    const letters = size * share;
    words.style.fontSize = `${letters}px`;
    const { offsetWidth, offsetHeight } = text as HTMLElement;
    const room = words.clientWidth - 2 * (lettering.padding ?? 0.3 * letters);
    narrowEnough = scrolls || offsetWidth <= Math.max(room, 0) + 1;
    if (!narrowEnough) return false;
    const excess = offsetHeight - words.clientHeight;
    if (excess <= 0) return true;
    space ??= spaceAround(words, text?.textContent ?? '');
    const [above, below] = space;
    return excess * ABOVE[valign] <= above * letters && excess * (1 - ABOVE[valign]) <= below * letters;
  }

  text.style.minWidth = LONGER_THAN_A_WORD.test(text.textContent ?? '') ? '' : 'min-content';
  largestFitting(fitsAt, SMALLEST_LETTERS / size);
  if (!narrowEnough) text.style.minWidth = '';
}
