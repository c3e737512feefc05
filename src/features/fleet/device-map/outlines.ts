import { type Camera, pixelOf, type Size, worldWidth } from './projection.ts';

/** A closed line: x and y in turns, from 0 to 1, and the box around them. */
export interface Ring {
  points: Float32Array;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In pixels. Finer steps are left out. */
const LEAST_STEP = 1.5;

function decode(text: string, size: number): Ring {
  const points: number[] = [];
  const box = { left: 1, top: 1, right: 0, bottom: 0 };
  let at = 0;
  function next(): number {
    let value = 0;
    for (let shift = 0, digit = 32; digit >= 32; shift += 5) {
      digit = text.charCodeAt(at++) - 63;
      value |= (digit & 31) << shift;
    }
    return (value & 1 ? ~(value >> 1) : value >> 1) / size;
  }
  for (let x = 0, y = 0; at < text.length; ) {
    x += next();
    y += next();
    points.push(x, y);
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return { points: Float32Array.from(points), ...box };
}

export async function loadOutlines(detail: 'coarse' | 'fine'): Promise<Ring[]> {
  const { rings, size } = await (detail === 'fine'
    ? import('virtual:outlines/fine')
    : import('virtual:outlines/coarse'));
  const decoded: Ring[] = [];
  for (const text of rings.split(' ')) {
    decoded.push(decode(text, size));
    // In several tasks, so that a gesture under way does not stall.
    if (text.length > 5000) await new Promise((resolve) => setTimeout(resolve));
  }
  return decoded;
}

/** An SVG path of the land in view. What runs along outside the view is cut short. */
export function pathOf(rings: Ring[], camera: Camera, size: Size): string {
  const scale = worldWidth(camera.zoom);
  const origin = pixelOf({ x: 0, y: 0 }, camera, size);
  const sidesOf = (x: number, y: number): number =>
    (x < -2 ? 1 : x > size.width + 2 ? 2 : 0) | (y < -2 ? 4 : y > size.height + 2 ? 8 : 0);

  let path = '';
  for (const { points, left, top, right, bottom } of rings) {
    const xAt = (index: number): number => (points[index] as number) * scale + origin.x;
    const yAt = (index: number): number => (points[index + 1] as number) * scale + origin.y;
    const outside =
      sidesOf(left * scale + origin.x, top * scale + origin.y) &
      sidesOf(right * scale + origin.x, bottom * scale + origin.y);
    if (outside || (right - left + bottom - top) * scale < 2 * LEAST_STEP) continue;

    let [lastX, lastY] = [xAt(0), yAt(0)];
    path += `M${lastX.toFixed(1)} ${lastY.toFixed(1)}`;
    for (let index = 2; index < points.length; index += 2) {
      const x = xAt(index);
      const y = yAt(index);
      const next = (index + 2) % points.length;
      if (sidesOf(lastX, lastY) & sidesOf(x, y) & sidesOf(xAt(next), yAt(next))) continue;
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < LEAST_STEP) continue;
      path += ` ${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
      lastX = x;
      lastY = y;
    }
    path += 'Z';
  }
  return path;
}
