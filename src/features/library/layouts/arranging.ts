import type { Zone } from '#contract/schemas/layout.ts';
import {
  besideOthers,
  covers,
  dragged,
  type Guides,
  keptInside,
  LENGTH,
  type Point,
  type Rectangle,
  type Size,
  type Snapping,
  scaledLooks,
  WHOLE,
} from './geometry.ts';
import { outlineOf, type Rotated } from './rotation.ts';

// The geometry of several zones at once. Each function gives the boxes in the order in which it got them.

export type Axis = keyof Point;
export type Side = 'start' | 'center' | 'end';

const SHARE = { start: 0, center: 0.5, end: 1 };

/** The least rectangle that holds them all. */
export function around(boxes: Rectangle[]): Rectangle {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  return { x, y, width: right - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export function overlaps(one: Rectangle, other: Rectangle): boolean {
  return (['x', 'y'] as const).every(
    (axis) => one[axis] < other[axis] + other[LENGTH[axis]] && other[axis] < one[axis] + one[LENGTH[axis]],
  );
}

function shifted({ x, y, width, height }: Rectangle, by: Partial<Point>): Rectangle {
  return { x: x + (by.x ?? 0), y: y + (by.y ?? 0), width, height };
}

/** All go the same way, until one of them meets the layout's edge. */
export function movedTogether(
  boxes: Rotated[],
  offset: Point,
  layout: Size,
  snapping?: Snapping,
): { boxes: Rectangle[]; guides: Guides } {
  const from = around(boxes);
  const outline = around(boxes.map(outlineOf));
  const { box: to, guides } = dragged(from, WHOLE, offset, layout, snapping && { ...snapping, outline });
  return { boxes: boxes.map((box) => shifted(box, { x: to.x - from.x, y: to.y - from.y })), guides };
}

export function aligned(boxes: Rotated[], axis: Axis, side: Side, to: Rectangle, layout: Size): Rectangle[] {
  const lineOf = (box: Rectangle): number => box[axis] + SHARE[side] * box[LENGTH[axis]];
  return boxes.map((box) => keptInside(shifted(box, { [axis]: lineOf(to) - lineOf(outlineOf(box)) }), layout));
}

/** With equal gaps, between the first and the last, which stay. */
export function distributed(boxes: Rotated[], axis: Axis, layout: Size): Rectangle[] {
  const length = LENGTH[axis];
  const outlines = boxes.map(outlineOf);
  const row = outlines.toSorted((a, b) => a[axis] + a[length] / 2 - (b[axis] + b[length] / 2));
  const lengthOf = (count: number): number => row.slice(0, count).reduce((sum, box) => sum + box[length], 0);
  const [first, last] = [row[0], row.at(-1)] as [Rectangle, Rectangle];
  const gap = (last[axis] - first[axis] - lengthOf(row.length - 1)) / (row.length - 1);
  return outlines.map((outline, index) => {
    const place = row.indexOf(outline);
    const start = first[axis] + lengthOf(place) + place * gap;
    return keptInside(shifted(boxes[index] as Rectangle, { [axis]: start - outline[axis] }), layout);
  });
}

/** Whether a marquee takes a box. It leaves one that it lies wholly on, such as a picture behind everything. */
export function isCaught(box: Rotated, marquee: Rectangle, layout: Size): boolean {
  const [x, y] = [Math.max(marquee.x, 0), Math.max(marquee.y, 0)];
  const width = Math.min(marquee.x + marquee.width, layout.width) - x;
  const height = Math.min(marquee.y + marquee.height, layout.height) - y;
  const outline = outlineOf(box);
  return overlaps(outline, marquee) && (covers(marquee, outline) || !covers(outline, { x, y, width, height }));
}

/** Copies step aside together where they would hide their originals. */
export function besideOriginals(copies: Rectangle[], others: Rectangle[], layout: Size): Rectangle[] {
  const [from, first] = [around(copies), copies[0] as Rectangle];
  const taken = others
    .filter(({ width, height }) => width === first.width && height === first.height)
    .map(({ x, y }) => shifted(from, { x: x - first.x, y: y - first.y }));
  const to = besideOthers(from, taken, layout);
  return copies.map((box) => shifted(box, { x: to.x - from.x, y: to.y - from.y }));
}

/** Zones of one layout in another, as if the first were fitted into the middle of the second. They keep their shapes. */
export function fittedInto(zones: Zone[], from: Size, to: Size): Zone[] {
  const factor = Math.min(to.width / from.width, to.height / from.height);
  const across = (x: number): number => Math.round((x - from.width / 2) * factor + to.width / 2);
  const down = (y: number): number => Math.round((y - from.height / 2) * factor + to.height / 2);
  return zones.map((zone) => {
    const [x, y] = [across(zone.x), down(zone.y)];
    const box = { x, y, width: across(zone.x + zone.width) - x, height: down(zone.y + zone.height) - y };
    return { ...zone, ...keptInside(box, to), ...scaledLooks(zone, factor) };
  });
}

/** The chosen entries go `by` places towards the end, as far as there is room, and keep their order. */
export function restacked<Entry>(list: Entry[], chosen: Entry[], by: number): Entry[] {
  const result = list.filter((entry) => !chosen.includes(entry));
  const others = result.length;
  for (const [rank, entry] of list.filter((one) => chosen.includes(one)).entries())
    result.splice(rank + Math.min(Math.max(list.indexOf(entry) - rank + by, 0), others), 0, entry);
  return result;
}
