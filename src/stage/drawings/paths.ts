/** One path of a drawing. It is filled, unless it has a line's `width`. */
export interface Path {
  paint: string;
  outline: string;
  width?: number;
  transform?: string;
}

/** These two paints stand for the zone's colours. */
export const [FIRST, SECOND] = ['first', 'second'];
export const [SHADE, GLOSS, WHITE] = ['rgba(0,0,0,0.17)', 'rgba(255,255,255,0.3)', '#fffdf8'];

export const fill = (paint: string, ...outlines: string[]): Path => ({ paint, outline: outlines.join('') });
export const line = (paint: string, width: number, ...outlines: string[]): Path => ({
  ...fill(paint, ...outlines),
  width,
});
export const moved = (transform: string, ...paths: Path[]): Path[] => paths.map((path) => ({ ...path, transform }));

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export function slab(x: number, y: number, width: number, height: number, radius = 0): string {
  const turn = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [wide, high] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${wide}${turn(1, 1)}v${high}${turn(-1, 1)}h${-wide}${turn(-1, -1)}v${-high}${turn(1, -1)}z`;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export const alternate = (index: number): string => (index % 2 ? SECOND : FIRST);
