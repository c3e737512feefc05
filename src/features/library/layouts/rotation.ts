import { clamp, type Grip, keptInside, type Point, type Rectangle, type Size, SMALLEST_ZONE } from './geometry.ts';

/** A box, and the degrees by which it is turned clockwise about its middle. */
export interface Rotated extends Rectangle {
  rotation?: number;
}

const SNAP_ANGLE = 45;
const SNAP_REACH = 4;
const OUTWARDS = { start: -1, end: 1, both: 0, none: 0 };

export function rotate({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The upright rectangle around a box as it is seen. */
export function outlineOf(box: Rotated): Rectangle {
  const { x, y } = middleOf(box);
  const diagonals = [1, -1].map((way) => rotate({ x: box.width, y: way * box.height }, box.rotation ?? 0));
  const width = Math.round(Math.max(...diagonals.map((diagonal) => Math.abs(diagonal.x))));
  const height = Math.round(Math.max(...diagonals.map((diagonal) => Math.abs(diagonal.y))));
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The held edges follow the pointer along the box's own sides. The others stay where they are seen, if there is room. */
export function resizedRotated(box: Rotated, grip: Grip, offset: Point, layout: Size): Rectangle {
  const { rotation = 0 } = box;
  const along = rotate(offset, -rotation);
  const lengthOf = (axis: keyof Point, side: keyof Size): number =>
    clamp(Math.round(box[side] + OUTWARDS[grip[axis]] * along[axis]), Math.min(box[side], SMALLEST_ZONE), layout[side]);
  const [width, height] = [lengthOf('x', 'width'), lengthOf('y', 'height')];
  const growth = { x: OUTWARDS[grip.x] * (width - box.width), y: OUTWARDS[grip.y] * (height - box.height) };
  const [middle, shift] = [middleOf(box), rotate(growth, rotation)];
  const [x, y] = [middle.x + (shift.x - width) / 2, middle.y + (shift.y - height) / 2];
  return keptInside({ x, y, width, height }, layout);
}

/** The rotation at which the top of a box faces `point`. */
export function rotationTowards(box: Rectangle, point: Point, snaps: boolean): number {
  const middle = middleOf(box);
  const degrees = Math.round((Math.atan2(point.x - middle.x, middle.y - point.y) * 180) / Math.PI);
  const nearest = Math.round(degrees / SNAP_ANGLE) * SNAP_ANGLE;
  return snaps && Math.abs(nearest - degrees) <= SNAP_REACH ? nearest : degrees;
}
