import type { Figure } from '#contract/shapes.ts';

type Point = [x: number, y: number];

/** So many points around a circle, clockwise from its top. */
function around(count: number, at: (angle: number, index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, index) => at((2 * Math.PI * index) / count, index));
}

function star(tips: number, hollow: number): Point[] {
  return around(2 * tips, (angle, index) => {
    const reach = index % 2 ? hollow : 1;
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
}

function heart(): Point[] {
  return around(160, (angle) => [
    Math.sin(angle) ** 3,
    5 * Math.cos(2 * angle) + 2 * Math.cos(3 * angle) + Math.cos(4 * angle) - 13 * Math.cos(angle),
  ]);
}

/** So that they touch all four sides. */
function stretched(points: Point[], width: number, height: number): Point[] {
  const along = (axis: 0 | 1, length: number): ((value: number) => number) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (value) => (length * (value - least)) / (most - least);
  };
  const [across, down] = [along(0, width), along(1, height)];
  return points.map(([x, y]) => [across(x), down(y)]);
}

export type Polygon = Exclude<Figure, 'rectangle' | 'ellipse' | 'line'>;

/** The corners of a shape that fills a box, as `x,y` pairs. An arrow's head and a ribbon's notches keep their form at any length. */
export function outlineOf(shape: Polygon, width: number, height: number): string[] {
  const [head, notch] = [width - Math.min(0.6 * height, width / 2), Math.min(0.35 * height, width / 4)];
  const fitted = (points: Point[]): Point[] => stretched(points, width, height);
  // biome-ignore format: a shape on each line
  const outlines: Record<Polygon, () => Point[]> = {
    triangle: () => fitted([[1, 0], [2, 1], [0, 1]]),
    diamond: () => fitted(star(2, 1)),
    star: () => fitted(star(5, 0.45)),
    burst: () => fitted(star(20, 0.86)),
    heart: () => fitted(heart()),
    arrow: () => fitted([[0, 3], [head, 3], [head, 0], [width, 5], [head, 10], [head, 7], [0, 7]]),
    ribbon: () => fitted([[0, 0], [width, 0], [width - notch, 1], [width, 2], [0, 2], [notch, 1]]),
  };
  return outlines[shape]().map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`);
}
