import type { Pattern } from '#contract/shapes.ts';
import {
  alternate,
  FIRST,
  fill,
  GLOSS,
  line,
  moved,
  oval,
  type Path,
  SECOND,
  SHADE,
  slab,
  times,
  WHITE,
} from './paths.ts';

/** A zone that is one pixel high gets no more of anything than this. */
const MOST_IN_A_ROW = 60;

const countOf = (length: number, step: number): number =>
  Math.min(MOST_IN_A_ROW, Math.max(1, Math.round(length / step)));

/** From 0 to 1. It looks random, and is the same on every screen. */
const scatter = (index: number, salt: number): number => (((index + 3) ** 2 * (salt * 131 + 379)) % 997) / 997;

interface Cell {
  x: number;
  y: number;
  wide: number;
  high: number;
  column: number;
  row: number;
}

/** About so many cells, as near to square as fill the zone. */
function cells(width: number, height: number, count: number): Cell[] {
  const side = Math.sqrt((width * height) / count);
  const [columns, rows] = [countOf(width, side), countOf(height, side)];
  const [wide, high] = [width / columns, height / rows];
  return times(rows, (row) =>
    times(columns, (column) => ({ x: column * wide, y: row * high, wide, high, column, row })),
  ).flat();
}

/** On a square of side 2 about the origin. */
const MOTIFS = [
  'M-1-1a2 2 0 0 1 2 2h-2z',
  oval(0, 0, 0.68),
  'M-1 0a1 1 0 0 1 2 0zM-1 1a1 1 0 0 1 2 0z',
  'M-1 1a2 2 0 0 1 2-2 2 2 0 0 1-2 2z',
  'M-1-1 1 1h-2z',
  'M0-1a1 1 0 0 0 1 1 1 1 0 0 0-1 1 1 1 0 0 0-1-1 1 1 0 0 0 1-1z',
  'M1-1v2h-2a2 2 0 0 1 2-2z',
];
const SCRAPS = [
  slab(-1, -0.4, 2, 0.8),
  oval(0, 0, 0.55),
  'M-.8.6 0-.8.8.6z',
  'M-1.3 0q.65-1 1.3-.25t1.3-.25v.5q-.65 1-1.3.25t-1.3.25z',
];

function houses(width: number, height: number, salt: number, tallest: number): [x: number, y: number, wide: number][] {
  const count = countOf(width, height / (4 + salt));
  return times(count, (index) => [
    (index * width) / count,
    height * (1 - tallest * (0.4 + 0.6 * scatter(index, salt))),
    width / count,
  ]);
}

export const PATTERN_PATHS: Record<Pattern, (width: number, height: number) => Path[]> = {
  rays(width, height) {
    const reach = Math.hypot(width, height);
    return times(16, (ray) =>
      moved(
        `translate(${width / 2} ${height / 2}) rotate(${22.5 * ray})`,
        fill(alternate(ray), `M0 0L${-0.1 * reach} ${-reach}h${0.2 * reach}z`),
      ),
    ).flat();
  },
  dots: (width, height) =>
    cells(width, height, 140).map(({ x, y, wide, high, column, row }) =>
      fill(
        alternate(column + row),
        oval(x + wide / 2, y + high / 2, Math.min(wide, high) * ((column + row) % 2 ? 0.1 : 0.2)),
      ),
    ),
  stripes(width, height) {
    const lean = 0.4 * height;
    const count = countOf(width + lean, Math.min(width, height) / 4);
    const step = (width + lean) / count;
    return times(count, (stripe) =>
      fill(alternate(stripe), `M${stripe * step} 0h${step / 2}l${-lean} ${height}h${-step / 2}z`),
    );
  },
  rings(width, height) {
    const step = Math.min(width, height) / 14;
    return times(6, (ring) => line(alternate(ring), step / 2.5, oval(width / 2, height / 2, step * (ring + 1.75))));
  },
  confetti: (width, height) =>
    cells(width, height, 36).flatMap(({ x, y, wide, high }, index) => {
      const [across, down] = [x + wide * (0.2 + 0.6 * scatter(index, 1)), y + high * (0.2 + 0.6 * scatter(index, 2))];
      const scale = Math.min(wide, high) * (0.09 + 0.08 * scatter(index, 3));
      return moved(
        `translate(${across} ${down}) rotate(${360 * scatter(index, 4)}) scale(${scale})`,
        fill(index % 5 ? alternate(index) : WHITE, SCRAPS[Math.floor(4 * scatter(index, 5))] as string),
      );
    }),
  tiles: (width, height) =>
    cells(width, height, 14).flatMap(({ x, y, wide, high, column, row }) => {
      const paints = [FIRST, SECOND, WHITE];
      const turn = column + 2 * row;
      return moved(
        `translate(${x + wide / 2} ${y + high / 2}) scale(${wide / 2} ${high / 2})`,
        // It reaches under its neighbours, so that no seam shows.
        fill(paints[turn % 3] as string, slab(-1, -1, 2.02, 2.02)),
        fill(paints[(turn + 1 + (row % 2)) % 3] as string, MOTIFS[(2 * column + 3 * row) % MOTIFS.length] as string),
      );
    }),
  waves(width, height) {
    const count = 2 * countOf(width, 2.5 * height);
    const step = width / count;
    const wave = (paint: string, level: number, shift: number): Path =>
      fill(
        paint,
        `M${-shift * step} ${level * height}q${step / 2} ${-0.3 * height} ${step} 0${`t${step} 0`.repeat(count + 1)}V${height}H${-shift * step}z`,
      );
    return [wave(SECOND, 0.2, 0.2), wave(FIRST, 0.48, 0.9), wave(GLOSS, 0.76, 1.5)];
  },
  bunting(width, height) {
    const swags = countOf(width, 4.5 * height);
    const span = width / swags;
    return times(swags, (swag) => [
      ...times(7, (flag) => {
        const along = (flag + 0.5) / 7;
        const angle = (Math.atan((1.6 * height * (1 - 2 * along)) / span) * 180) / Math.PI;
        return moved(
          `translate(${(swag + along) * span} ${1.6 * height * along * (1 - along)}) rotate(${angle})`,
          fill(alternate(swag + flag), `M${-span / 17} 0H${span / 17}L0 ${0.56 * height}z`),
        );
      }).flat(),
      line(FIRST, height / 40, `M${swag * span} 0q${span / 2} ${0.8 * height} ${span} 0`),
    ]).flat();
  },
  awning(width, height) {
    const count = countOf(width, 0.75 * height) | 1;
    const step = width / count;
    const drop = Math.min(step / 2, 0.4 * height);
    return [
      ...times(count, (stripe) =>
        fill(alternate(stripe), `M${stripe * step} 0h${step}v${height - drop}a${step / 2} ${drop} 0 0 1 ${-step} 0z`),
      ),
      fill(SHADE, slab(0, 0, width, 0.3 * height)),
    ];
  },
  hills(width, height) {
    const [far, middle, near] = [
      'M0 46C14 26 28 28 44 48S78 66 100 40V100H0z',
      'M0 72C20 76 34 54 56 56S86 72 100 66V100H0z',
      'M0 78C22 66 40 88 64 88S90 80 100 82V100H0z',
    ];
    return [
      fill(SECOND, oval(0.72 * width, 0.38 * height, Math.min(0.34 * height, 0.2 * width))),
      ...moved(
        `scale(${width / 100} ${height / 100})`,
        fill(FIRST, far),
        fill(GLOSS, far),
        fill(FIRST, middle, near),
        fill(SHADE, near),
      ),
    ];
  },
  skyline(width, height) {
    const [back, front] = [houses(width, height, 2, 0.8), houses(width, height, 1, 0.58)];
    const walls = (row: typeof back): string[] => row.map(([x, y, wide]) => slab(x, y, wide + 0.5, height - y));
    const windows = front.flatMap(([x, y, wide], house) =>
      times(24, (pane) =>
        scatter(pane + 24 * house, 6) < 0.4
          ? ''
          : slab(
              x + wide * (0.17 + 0.25 * (pane % 3)),
              y + height * (0.04 + 0.07 * Math.floor(pane / 3)),
              0.15 * wide,
              0.035 * height,
            ),
      ),
    );
    return [
      fill(SECOND, oval(0.74 * width, 0.24 * height, Math.min(0.17 * height, 0.2 * width))),
      fill(FIRST, ...walls(back)),
      fill(GLOSS, ...walls(back)),
      fill(FIRST, ...walls(front)),
      fill(SHADE, ...walls(front)),
      fill(SECOND, ...windows),
    ];
  },
};
