import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { Translate } from '#contract/texts.ts';
import { type Rectangle, type Size, scaled, scaledLooks } from './geometry.ts';
import { zoneOf } from './new-zone.ts';

type Place = [x: number, y: number, width: number, height: number];
/** Picks a zone's place in a Full HD layout of the wanted orientation. */
type At = (landscape: Place, portrait: Place) => Rectangle;
type Starter = (t: Translate, at: At) => Pick<Canvas, 'background' | 'zones'>;

const SLATE = '#1e293b';
const GOLD = '#f2c078';
const FLUSH = { align: 'start', valign: 'start' } as const;

/** Each dish and each price is a zone, so that a name that wraps moves no other from its price. */
function menuColumn(t: Translate, part: 'drinks' | 'food', { x, y, width, height }: Rectangle): Zone[] {
  const lines = { align: 'start', valign: 'center', size: 48, colour: '#faf5ec' } as const;
  const prices = t(`layouts.samples.${part}_prices`).split('; ');
  const rowHeight = Math.floor((height - 100) / prices.length);
  const dish = (name: string, index: number): Zone[] => {
    const row = { y: y + 100 + index * rowHeight, height: rowHeight };
    return [
      zoneOf('text', { x, width: width - 220, ...row }, { text: name, ...lines }),
      zoneOf(
        'text',
        { x: x + width - 220, width: 220, ...row },
        { text: prices[index], ...lines, align: 'end', colour: GOLD },
      ),
    ];
  };
  return [
    zoneOf(
      'text',
      { x, y, width, height: 90 },
      { text: t(`layouts.samples.${part}`), ...lines, bold: true, colour: GOLD, background: '#33281f' },
    ),
    ...t(`layouts.samples.${part}_names`).split('; ').flatMap(dish),
  ];
}

const STARTERS = {
  blank: () => ({ background: '#000000', zones: [] }),
  full: (_, at) => ({
    background: SLATE,
    zones: [zoneOf('playlist', at([0, 0, 1920, 1080], [0, 0, 1080, 1920]))],
  }),
  sidebar: (t, at) => ({
    background: '#f8fafc',
    zones: [
      zoneOf('playlist', at([0, 0, 1380, 1080], [0, 0, 1080, 1320]), { background: SLATE }),
      zoneOf('clock', at([1380, 0, 540, 260], [0, 1320, 1080, 180]), { size: 120, bold: true, background: '#4338ca' }),
      zoneOf('text', at([1410, 320, 480, 100], [40, 1550, 1000, 100]), {
        text: t('layouts.samples.today'),
        ...FLUSH,
        bold: true,
        colour: '#4338ca',
      }),
      zoneOf('text', at([1416, 440, 474, 600], [46, 1650, 994, 250]), {
        text: t('layouts.samples.agenda').split('; ').join('\n\n'),
        ...FLUSH,
        size: 40,
        colour: SLATE,
      }),
    ],
  }),
  ticker: (t, at) => ({
    background: SLATE,
    zones: [
      zoneOf('playlist', at([0, 0, 1920, 940], [0, 0, 1080, 1780])),
      zoneOf('ticker', at([320, 940, 1600, 140], [280, 1780, 800, 140]), {
        text: t('layouts.samples.news').split('; ').join('\n'),
        size: 56,
        colour: '#0f172a',
        background: '#ffffff',
      }),
      zoneOf('clock', at([0, 940, 320, 140], [0, 1780, 280, 140]), { bold: true, background: '#be123c' }),
    ],
  }),
  menu: (t, at) => ({
    background: '#1c1612',
    zones: [
      zoneOf('text', at([120, 60, 1680, 200], [90, 70, 900, 220]), {
        text: t('layouts.samples.menu'),
        font: 'serif',
        size: 128,
        colour: '#faf5ec',
      }),
      ...menuColumn(t, 'drinks', at([120, 320, 780, 680], [90, 360, 900, 680])),
      ...menuColumn(t, 'food', at([1020, 320, 780, 680], [90, 1120, 900, 680])),
    ],
  }),
  welcome: (t, at) => ({
    background: '#0f5257',
    zones: [
      zoneOf('clock', at([126, 100, 1000, 90], [86, 120, 900, 90]), {
        format: 'date',
        size: 52,
        align: 'start',
        colour: '#a7e8dc',
      }),
      zoneOf('text', at([100, 240, 1160, 360], [60, 260, 980, 360]), {
        text: t('layouts.samples.welcome'),
        size: 128,
        bold: true,
        align: 'start',
        valign: 'end',
      }),
      zoneOf('text', at([122, 630, 1100, 260], [82, 650, 920, 260]), {
        text: t('layouts.samples.glad'),
        ...FLUSH,
        size: 56,
        colour: '#a7e8dc',
      }),
      zoneOf('qr', at([1340, 260, 460, 460], [290, 1090, 500, 500]), { text: 'https://example.com/' }),
      zoneOf('text', at([1290, 740, 560, 130], [140, 1620, 800, 130]), {
        text: t('layouts.samples.scan'),
        size: 44,
        valign: 'start',
      }),
    ],
  }),
} satisfies Record<string, Starter>;

export type StarterName = keyof typeof STARTERS;
export const STARTER_NAMES = Object.keys(STARTERS) as StarterName[];

export function starterLayout(name: StarterName, size: Size, t: Translate): Canvas {
  const upright = size.height > size.width;
  const drawnAt = LAYOUT_SIZES[upright ? 'portrait' : 'landscape'];
  const { background, zones } = STARTERS[name](t, (landscape, portrait) => {
    const [x, y, width, height] = upright ? portrait : landscape;
    return { x, y, width, height };
  });
  const scale = Math.min(size.width / drawnAt.width, size.height / drawnAt.height);
  return {
    ...size,
    background,
    zones: zones.map((zone) => ({ ...zone, ...scaled(zone, drawnAt, size), ...scaledLooks(zone, scale) })),
  };
}
