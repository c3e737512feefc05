import { FONT_SIZES, LARGEST_SHADOW, THICKEST } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import { hasLettering } from '#domain/zones.ts';

export type Size = Pick<Canvas, 'width' | 'height'>;
export type Point = Record<'x' | 'y', number>;
export type Rectangle = Point & Size;

/** Which of a zone's edges follow a drag, across and down. */
export type Grip = Record<'x' | 'y', 'start' | 'end' | 'both' | 'none'>;
export type Guides = Record<'x' | 'y', number[]>;

export const WHOLE: Grip = { x: 'both', y: 'both' };
export const NO_GUIDES: Guides = { x: [], y: [] };
/** Dragging makes no zone smaller, so that it can be found again. */
export const SMALLEST_ZONE = 16;
export const SMALLEST_LAYOUT = 16;

export const LENGTH = { x: 'width', y: 'height' } as const;

const LONGEST = {
  radius: LIMITS.layoutSide,
  shadow: LARGEST_SHADOW,
  padding: LIMITS.layoutSide,
  border_width: THICKEST,
  thickness: THICKEST,
};

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** In whole pixels, moved into the layout, and made smaller only if it is larger than that. */
export function keptInside(box: Rectangle, layout: Size): Rectangle {
  const width = clamp(Math.round(box.width), 1, layout.width);
  const height = clamp(Math.round(box.height), 1, layout.height);
  const x = clamp(Math.round(box.x), 0, layout.width - width);
  return { x, y: clamp(Math.round(box.y), 0, layout.height - height), width, height };
}

export function covers(outer: Rectangle, inner: Rectangle): boolean {
  return (['x', 'y'] as const).every(
    (axis) => outer[axis] <= inner[axis] && outer[axis] + outer[LENGTH[axis]] >= inner[axis] + inner[LENGTH[axis]],
  );
}

/** What a drag snaps to: the edges and middles of the layout and of `others`, from `reach` pixels away. */
export interface Snapping {
  others: Rectangle[];
  reach: number;
  /** What is seen to move, if that is not the box itself. */
  outline?: Rectangle;
}

/** Where a drag by `offset` leaves a zone, and the lines on which it has come to rest. */
export function dragged(
  box: Rectangle,
  grip: Grip,
  offset: Point,
  layout: Size,
  snapping?: Snapping,
): { box: Rectangle; guides: Guides } {
  function along(axis: 'x' | 'y'): { start: number; length: number; guides: number[] } {
    const [start, length, held] = [box[axis], box[LENGTH[axis]], grip[axis]];
    if (held === 'none') return { start, length, guides: [] };
    const marksOf = (of: Rectangle): number[] => [0, 0.5, 1].map((part) => of[axis] + part * of[LENGTH[axis]]);
    const marks = { both: marksOf(snapping?.outline ?? box), start: [start], end: [start + length] }[held];
    const spare = Math.max(0, length - SMALLEST_ZONE);
    const least = held === 'end' ? -spare : -start;
    const most = held === 'start' ? spare : layout[LENGTH[axis]] - start - length;

    const free = clamp(Math.round(offset[axis]), least, most);
    const lines = snapping ? [...new Set([{ ...layout, x: 0, y: 0 }, ...snapping.others].flatMap(marksOf))] : [];
    const [shift = free] = lines
      .flatMap((line) => marks.map((mark) => Math.round(line - mark)))
      .filter((to) => to >= least && to <= most && Math.abs(to - free) <= (snapping?.reach ?? 0))
      .sort((a, b) => Math.abs(a - free) - Math.abs(b - free));
    return {
      start: held === 'end' ? start : start + shift,
      length: length + { both: 0, start: -shift, end: shift }[held],
      guides: lines.filter((line) => marks.some((mark) => Math.abs(mark + shift - line) <= 0.5)),
    };
  }

  const [x, y] = [along('x'), along('y')];
  return { box: { x: x.start, y: y.start, width: x.length, height: y.length }, guides: { x: x.guides, y: y.guides } };
}

/** A zone's share of a layout of another size. It goes by the edges, so zones that touch still do. */
export function scaled(box: Rectangle, from: Size, to: Size): Rectangle {
  const across = (x: number): number => Math.round((x * to.width) / from.width);
  const down = (y: number): number => Math.round((y * to.height) / from.height);
  const [x, y] = [across(box.x), down(box.y)];
  return keptInside({ x, y, width: across(box.x + box.width) - x, height: down(box.y + box.height) - y }, to);
}

/** The size of a zone's letters, if it has any, times `factor`. */
function scaledLetters(zone: Zone, factor: number): { size?: number } {
  return hasLettering(zone) ? { size: clamp(Math.round(zone.size * factor), FONT_SIZES.min, FONT_SIZES.max) } : {};
}

/** The same, with all else of its look that is measured in pixels. */
export function scaledLooks(zone: Zone, factor: number): Partial<Record<'size' | keyof typeof LONGEST, number>> {
  const lengths = Object.entries(LONGEST).flatMap(([field, most]) => {
    const length: unknown = Reflect.get(zone, field);
    return typeof length === 'number' ? [[field, clamp(Math.round(length * factor), Math.min(length, 1), most)]] : [];
  });
  return { ...Object.fromEntries(lengths), ...scaledLetters(zone, factor) };
}

/** Steps aside from zones at the very same place, so that a new one is seen to be new. */
export function besideOthers(box: Rectangle, others: Rectangle[], layout: Size): Rectangle {
  const step = Math.ceil(Math.min(layout.width, layout.height) / 30);
  const places = [1, -1].flatMap((way) =>
    Array.from({ length: others.length + 1 }, (_, count) =>
      keptInside({ ...box, x: box.x + way * count * step, y: box.y + way * count * step }, layout),
    ),
  );
  return places.find(({ x, y }) => !others.some((other) => other.x === x && other.y === y)) ?? keptInside(box, layout);
}

/** As CSS, within an element that stands for the layout. */
export function inPercent(box: Rectangle, layout: Size): Record<'left' | 'top' | 'width' | 'height', string> {
  const share = (length: number, side: keyof Size): string => `${(100 * length) / layout[side]}%`;
  return {
    left: share(box.x, 'width'),
    top: share(box.y, 'height'),
    width: share(box.width, 'width'),
    height: share(box.height, 'height'),
  };
}
