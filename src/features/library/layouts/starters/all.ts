import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import { type Size, scaled, scaledLooks } from '../geometry.ts';
import { concert, opening } from './events.ts';
import { bistro, cafe, cards, lunch } from './food.ts';
import { classes, join } from './gyms.ts';
import { news, welcome } from './offices.ts';
import { paletteOf } from './palette.ts';
import { piece } from './pieces.ts';
import { collection, hours, sale, voucher } from './retail.ts';
import { holidays, school } from './schools.ts';
import type { Customer, Starter } from './starter.ts';

const blank: Starter = { colours: ['#000000', '#ffffff'], compose: () => ['#000000'] };
const full: Starter = {
  ...blank,
  compose: ({ at }) => ['#1e293b', piece('playlist', at([0, 0, 1920, 1080], [0, 0, 1080, 1920]))],
};

export const STARTERS = {
  ...{ blank, full },
  ...{ cafe, cards, lunch, bistro },
  ...{ sale, collection, voucher, hours },
  ...{ welcome, news, school, holidays },
  ...{ classes, join, opening, concert },
};
export type StarterName = keyof typeof STARTERS;
export const STARTER_NAMES = Object.keys(STARTERS) as StarterName[];

export function starterLayout(name: StarterName, size: Size, customer: Customer): Canvas {
  const { colours, compose } = STARTERS[name];
  const upright = size.height > size.width;
  const drawnAt = LAYOUT_SIZES[upright ? 'portrait' : 'landscape'];
  const [background, ...zones] = compose({
    ...customer,
    ...paletteOf([customer.primary_colour ?? colours[0], customer.secondary_colour ?? colours[1]]),
    at: (landscape, portrait) => (upright ? portrait : landscape),
  });
  const scale = Math.min(size.width / drawnAt.width, size.height / drawnAt.height);
  return {
    ...size,
    background,
    zones: zones.flat().map((zone) => ({ ...zone, ...scaled(zone, drawnAt, size), ...scaledLooks(zone, scale) })),
  };
}
