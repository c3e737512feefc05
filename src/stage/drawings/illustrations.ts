import type { Illustration } from '#contract/shapes.ts';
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

/** Each is drawn on a square of this side. */
export const SIDE = 200;

// Food keeps its own colours, and its dish takes the zone's.
const [CRUST, BUN, CHEESE, TOMATO, ROAST] = ['#d98e35', '#eeab4c', '#ffcf4a', '#df402e', '#53301f'];
const [GREEN, LIME, STEEL, VINYL] = ['#3f9142', '#86c64b', '#aeb6c2', '#16161c'];

function leaf(paint: string, x: number, y: number, angle: number, scale: number): Path[] {
  return moved(
    `translate(${x} ${y}) rotate(${angle}) scale(${scale})`,
    fill(paint, 'M0 0C-21-16-18-46 0-64 18-46 21-16 0 0z'),
    fill(SHADE, 'M0 0V-64C18-46 21-16 0 0z'),
  );
}

function bag(paint: string, handle: string, transform: string): Path[] {
  return moved(
    transform,
    line(WHITE, 4, 'M-18-96v-12a18 20 0 0 1 36 0v12'),
    fill(paint, 'M-42-100h84l7 100h-98z'),
    fill(SHADE, 'M28-100h14l7 100H30z'),
    fill(handle, 'M-4-22c-34-20-14-42 0-26 14-16 34 6 0 26z'),
    fill(WHITE, oval(-18, -88, 4), oval(18, -88, 4)),
    line(WHITE, 4, 'M-18-88v-12M18-88v-12'),
  );
}

function book(paint: string, x: number, y: number, width: number): Path[] {
  return [
    fill(paint, slab(x, y, width, 32, 7)),
    fill(WHITE, slab(x + 30, y + 6, width - 30, 20, 2)),
    line(SHADE, 1.5, `M${x + 44} ${y + 13}H${x + width - 1}M${x + 58} ${y + 19}H${x + width - 1}`),
    fill(GLOSS, slab(x + 12, y, 6, 32)),
  ];
}

function balloon(paint: string, x: number, y: number, angle: number): Path[] {
  return moved(
    `translate(${x} ${y}) rotate(${angle})`,
    fill(paint, 'M0 42C-16 38-33 18-33-4a33 35 0 0 1 66 0C33 18 16 38 0 42l6 8H-6z'),
    fill(SHADE, 'M0 42C16 38 33 18 33-4a33 35 0 0 0-14-28C30-6 22 26 0 42z'),
    line(GLOSS, 5, 'M-22-6q0-16 13-22'),
  );
}

export const ILLUSTRATION_PATHS: Record<Illustration, () => Path[]> = {
  cup: () => [
    fill(SECOND, oval(98, 172, 84, 14)),
    fill(SHADE, oval(98, 170, 48, 7)),
    line(FIRST, 11, 'M152 96h10a21 21 0 0 1 0 42h-20'),
    fill(FIRST, 'M36 80h124v28a62 62 0 0 1-124 0z'),
    fill(WHITE, 'M94 142c-30-18-13-37 0-23 13-14 30 5 0 23z'),
    fill(SHADE, 'M160 80v28a62 62 0 0 1-62 62c30-12 44-42 42-90z'),
    fill(WHITE, oval(98, 80, 62, 14)),
    fill(ROAST, oval(98, 81, 53, 9)),
    line(SECOND, 5, 'M74 54c-12-13 12-19 0-32M98 54c-13-17 13-27 0-44M122 54c-12-13 12-19 0-32'),
  ],
  lemonade: () => [
    fill(CHEESE, oval(142, 56, 28)),
    line(WHITE, 2.5, oval(142, 56, 22), 'M142 34v44M120 56h44M126 40l32 32M158 40l-32 32'),
    line(FIRST, 7, 'M98 150 80 22 54 12'),
    fill('#dff0f2', 'M52 52h96l-11 128q-1 10-11 10H74q-10 0-11-10z'),
    fill('#ffbe3b', 'M60 76h80l-9 101q-1 6-7 6H76q-6 0-7-6z'),
    ...moved('rotate(-14 86 98)', fill(GLOSS, slab(72, 84, 26, 26, 5), slab(98, 104, 24, 24, 5))),
    fill(FIRST, 'M58 130h84l-3 32H61z'),
    fill(SECOND, oval(100, 146, 9)),
    ...leaf(GREEN, 108, 74, 8, 0.55),
  ],
  burger: () => [
    fill(FIRST, oval(100, 174, 94, 13)),
    fill(CRUST, 'M28 144h144v8a22 22 0 0 1-22 22H50a22 22 0 0 1-22-22z'),
    fill(ROAST, slab(22, 120, 156, 27, 13)),
    fill(CHEESE, 'M28 115h144l-4 9-38 2-22 18-26-18-50-2z'),
    fill(TOMATO, slab(28, 104, 144, 14, 7)),
    line(LIME, 10, `M26 100q9 10 18.5 2${'t18.5 0'.repeat(7)}`),
    line(ROAST, 2.5, 'M100 44V8'),
    fill(FIRST, 'M101 8h34l-8 10 8 10h-34z'),
    fill(SECOND, oval(112, 18, 4)),
    fill(BUN, 'M28 92c0-36 30-54 72-54s72 18 72 54q0 7-7 7H35q-7 0-7-7z'),
    line(WHITE, 3.5, 'M62 66l5-3M88 55h6M116 57l5 2M138 70l4 4M80 78l5-1M108 75l6 1'),
  ],
  fries: () => [
    ...[-3, 3, -1, 1, -2, 2, 0].flatMap((place) =>
      moved(
        `rotate(${place * 5.5} 100 230)`,
        fill(place % 2 ? BUN : CHEESE, slab(92, 14 + Math.abs(place) * 6 + (place % 2 ? 10 : 0), 16, 110, 3)),
      ),
    ),
    fill(FIRST, 'M42 84q58 44 116 0l-15 98q-1 8-9 8H66q-8 0-9-8z'),
    fill(SHADE, 'M138 96q10-4 20-12l-15 98q-1 8-9 8h-8z'),
    fill(SECOND, oval(98, 146, 20)),
    fill(FIRST, 'M98 133l4 9 10 1-8 6 3 10-9-5-9 5 3-10-8-6 10-1z'),
  ],
  pizza: () => [
    fill(FIRST, oval(100, 100, 94)),
    line(SECOND, 2, oval(100, 100, 88)),
    fill(CRUST, oval(100, 100, 81)),
    fill(TOMATO, oval(100, 100, 70)),
    fill(CHEESE, oval(100, 100, 65)),
    ...times(6, (slice) =>
      moved(
        `rotate(${60 * slice + 12} 100 100)`,
        line(CRUST, 2, 'M100 100V30'),
        fill(TOMATO, oval(122, 60, 11)),
        fill(GREEN, 'M106 90q-4-14 10-16 3 13-10 16z'),
        fill(ROAST, oval(107, 45, 3)),
      ),
    ).flat(),
  ],
  salad: () => [
    ...[-58, -30, 0, 28, 56].flatMap((angle, index) =>
      leaf(index % 2 ? LIME : GREEN, 100 + angle * 0.5, 108, angle, 1.3),
    ),
    fill(LIME, oval(44, 98, 22), oval(156, 98, 22), oval(100, 92, 26)),
    fill(TOMATO, oval(66, 88, 17), oval(146, 92, 14)),
    fill(GLOSS, oval(61, 82, 5), oval(142, 87, 4)),
    fill(WHITE, oval(110, 86, 21, 17)),
    fill(CHEESE, oval(110, 87, 9)),
    fill(FIRST, 'M14 102h172a86 72 0 0 1-172 0z', slab(68, 166, 64, 16, 5)),
    line(SECOND, 5, `M36 126q8-10 16 0${'t16 0'.repeat(7)}`),
    fill(SHADE, 'M186 102a86 72 0 0 1-86 72c38-10 62-36 66-72z'),
  ],
  ice_cream: () => [
    fill(BUN, 'M62 104h76l-34 88q-4 6-8 0z'),
    line(CRUST, 2.5, 'M72 124l38 50M92 116l27 38M114 116l14 18M128 124l-38 50M108 116l-27 38M86 116l-14 18'),
    fill(FIRST, oval(100, 88, 41, 34), oval(68, 108, 13), oval(90, 113, 14), oval(112, 112, 13), oval(133, 107, 13)),
    fill(SECOND, oval(100, 52, 33, 30), oval(76, 70, 11), oval(99, 75, 14), oval(123, 70, 12)),
    fill(ROAST, 'M69 42c8-27 54-27 62 0q-3 12-11 2-7 24-15 2-8 12-15 0-10 10-21-4z'),
    fill(TOMATO, oval(102, 17, 10)),
    fill(GLOSS, oval(99, 14, 3)),
  ],
  leaves: () => [
    line(FIRST, 3, 'M100 197V60'),
    ...times(3, (pair) => [
      ...leaf(alternate(pair), 100, 176 - 40 * pair, -58 + 7 * pair, 1.2 - 0.13 * pair),
      ...leaf(alternate(pair + 1), 100, 164 - 40 * pair, 58 - 7 * pair, 1.2 - 0.13 * pair),
    ]).flat(),
    ...leaf(SECOND, 100, 64, 0, 0.92),
  ],
  plant: () => [
    ...[-62, 62, -32, 32, 0].flatMap((angle, index) =>
      leaf(index === 2 || index === 3 ? LIME : GREEN, 100, 132, angle, 1.95 - Math.abs(angle) / 110),
    ),
    fill(FIRST, 'M64 134h72l-9 56q-1 6-7 6H80q-6 0-7-6z'),
    fill(SHADE, 'M120 134h16l-9 56q-1 6-7 6h-6z'),
    fill(SECOND, slab(58, 124, 84, 20, 5)),
  ],
  bags: () => [
    ...bag(SECOND, FIRST, 'translate(122 178) rotate(7) scale(1.25)'),
    ...bag(FIRST, SECOND, 'translate(62 190) rotate(-7)'),
  ],
  gift: () => [
    fill(FIRST, slab(34, 90, 132, 100, 8), slab(22, 64, 156, 34, 7)),
    fill(SHADE, slab(34, 98, 132, 10)),
    fill(SECOND, slab(86, 64, 28, 126)),
    line(SECOND, 11, 'M100 58C84 14 44 16 52 42c4 13 26 17 48 16 22 1 44-3 48-16 8-26-32-28-48 16z'),
    fill(
      GLOSS,
      oval(54, 128, 5),
      oval(68, 152, 5),
      oval(52, 174, 5),
      oval(146, 128, 5),
      oval(132, 152, 5),
      oval(148, 174, 5),
    ),
  ],
  books: () => [
    ...book(FIRST, 16, 160, 166),
    ...book(SECOND, 34, 128, 154),
    ...book(FIRST, 24, 96, 140),
    fill(TOMATO, 'M98 42c-30-16-44 12-34 36 8 20 22 20 34 16 12 4 26 4 34-16 10-24-4-52-34-36z'),
    line(GLOSS, 5, 'M72 62q0-10 8-13'),
    line(ROAST, 4, 'M98 44q0-14-6-22'),
    ...leaf(LIME, 99, 34, 56, 0.5),
  ],
  paper_plane: () => [
    line(SECOND, 4, 'M62 140l-7 8M46 157l-9 6M26 169l-10 2'),
    fill(FIRST, 'M192 22 22 84l50 24 14 52 26-28 40 22z'),
    fill(GLOSS, 'M192 22 22 84l50 24z'),
    fill(SECOND, 'M192 22 72 108l14 52 6-40z'),
    fill(SHADE, 'M92 120l20 12-26 28z'),
  ],
  barbell: () => [
    ...moved(
      'rotate(-28 100 100)',
      fill(STEEL, slab(0, 95, 200, 10, 4)),
      line(SHADE, 1.5, ...times(9, (cut) => `M${82 + 4 * cut} 96l3 8`)),
    ),
    ...[-28, 152].flatMap((angle) =>
      moved(
        `rotate(${angle} 100 100)`,
        fill(SECOND, slab(12, 76, 13, 48, 5), slab(62, 88, 7, 24, 3)),
        fill(FIRST, slab(26, 62, 16, 76, 6), slab(43, 50, 18, 100, 7)),
        fill(SHADE, slab(26, 62, 16, 76, 6)),
        line(GLOSS, 3, 'M52 60v80'),
      ),
    ),
  ],
  kettlebell: () => [
    line(SECOND, 17, 'M64 92 54 48q-5-28 24-28h44q29 0 24 28l-10 44'),
    fill(FIRST, 'M66 188a68 68 0 1 1 68 0z'),
    fill(SHADE, 'M134 188a68 68 0 0 0 6-114c22 40 10 90-28 114z'),
    line(GLOSS, 6, 'M46 122q2-24 22-38'),
    fill(SECOND, 'M108 94l-30 42h19l-6 32 31-44h-19z'),
  ],
  balloons: () => [
    line(STEEL, 1.5, 'M62 124q30 30 38 72M138 130q-30 24-38 66M102 92q-8 50-2 104'),
    ...balloon(SECOND, 46, 78, -18),
    ...balloon(SECOND, 154, 84, 18),
    ...balloon(FIRST, 102, 44, 0),
  ],
  record: () => [
    fill(VINYL, oval(100, 100, 98)),
    line('rgba(255,255,255,0.13)', 0.6, ...times(9, (groove) => oval(100, 100, 44 + 6 * groove))),
    fill('rgba(255,255,255,0.1)', 'M100 100 149 15a98 98 0 0 1 36 36zM100 100l-49 85a98 98 0 0 1-36-36z'),
    fill(FIRST, oval(100, 100, 36)),
    fill(SECOND, 'M64 100a36 36 0 0 0 72 0z'),
    fill(VINYL, oval(100, 100, 4)),
  ],
};
