import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/constants.ts';
import { canvas } from '#contract/schemas/layout.ts';
import { isIllustration } from '#contract/shapes.ts';
import { luminance } from '#domain/colour.ts';
import de from '#locales/de/starters.json';
import en from '#locales/en/starters.json';
import ru from '#locales/ru/starters.json';
import { covers } from '../geometry.ts';
import { STARTER_NAMES, starterLayout } from './all.ts';

const SHAPES = [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 },
];
const customer = (language: string, more: object = {}): any => ({
  ...{ company: 'Miller & Sons', primary_colour: null, secondary_colour: null, language },
  t: (key: string) => key.split('.').reduce((tree, part) => tree[part], { starters: { en, de, ru }[language] } as any),
  ...more,
});

const channels = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const hexOf = (values: number[]) => `#${values.map((one) => Math.round(one).toString(16).padStart(2, '0')).join('')}`;
const blend = (top: string, ground: string, opacity: number) =>
  hexOf(channels(top).map((one, at) => one * opacity + channels(ground)[at] * (1 - opacity)));
function contrast(...colours: string[]) {
  const [dark, light] = colours.map(luminance).sort((one, other) => one - other);
  return (light + 0.05) / (dark + 0.05);
}

const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const withinRound = (round, { x, y, width, height }, reach: number) =>
  [x, x + width].every((left) =>
    [y, y + height].every(
      (top) => Math.hypot((2 * (left - round.x)) / round.width - 1, (2 * (top - round.y)) / round.height - 1) <= reach,
    ),
  );

/** Every colour that may lie behind a zone's letters. A picture may have any. */
function groundsOf(layout, zone): string[] {
  let grounds = [layout.background];
  for (const under of layout.zones.slice(0, layout.zones.indexOf(zone)).filter((one) => meet(one, zone))) {
    if (under.background) grounds = [under.background, ...(covers(under, zone) ? [] : grounds)];
    const reach = { ellipse: 1, burst: 0.86 }[under.shape];
    if (under.shape === 'rectangle' || reach) {
      const hides = reach ? withinRound(under, zone, reach) : covers(under, zone);
      if (under.fill) grounds = [under.fill, ...(hides ? [] : grounds)];
    } else if (['rays', 'dots', 'stripes', 'rings'].includes(under.shape))
      grounds.push(under.fill, under.border_colour);
    else grounds.push(zone.colour);
  }
  return zone.background ? [zone.background] : grounds;
}

/** These draw their small print translucent. */
const FAINTEST = { menu: 0.75, weather: 0.72, countdown: 0.8 };

function unreadable(layout) {
  return layout.zones
    .filter((zone) => zone.colour)
    .flatMap((zone) =>
      groundsOf(layout, zone).flatMap((behind) => {
        const ground = zone.style === 'cards' ? blend(zone.colour, behind, 0.08) : behind;
        return [blend(zone.colour, ground, FAINTEST[zone.kind] ?? 1), zone.accent ?? zone.colour]
          .filter((colour) => contrast(colour, ground) < 4.5)
          .map((colour) => `${zone.kind} at ${zone.x}, ${zone.y}: ${colour} on ${ground}`);
      }),
    );
}

test('every text of every starter meets WCAG AA in any two colours', () => {
  const colour = fc.array(fc.nat(255), { minLength: 3, maxLength: 3 }).map(hexOf);
  const examples: any = [
    [null, null],
    ['#fff', '#FFF'],
    ['#000', '#000'],
    ['#777777', '#757575'],
    ['#0f0', '#f0f'],
  ];
  fc.assert(
    fc.property(colour, colour, (primary_colour, secondary_colour) => {
      const own = customer('en', { primary_colour, secondary_colour });
      const faults = STARTER_NAMES.flatMap((name) =>
        SHAPES.flatMap((size) =>
          unreadable(starterLayout(name, size, own)).map((fault) => `${name} ${size.width}: ${fault}`),
        ),
      );
      expect(faults).toEqual([]);
    }),
    { seed: 21, numRuns: 40, examples, endOnFailure: true },
  );
});

test.each([...SHAPES, { width: 16, height: 16 }, { width: 16_384, height: 90 }])(
  'every starter is fit to save at $width by $height, in each language and with any logo',
  (size) => {
    for (const [index, language] of LANGUAGES.entries())
      for (const name of STARTER_NAMES) {
        const logo = index ? { media_id: 1, aspect: [0.001, 1000][index - 1], isLight: false } : undefined;
        const layout = starterLayout(name, size, customer(language, { logo }));
        expect(canvas.parse(layout)).toEqual(layout);
        expect(layout.zones.filter((zone) => !covers({ x: 0, y: 0, ...size }, zone))).toEqual([]);
      }
  },
);

test("sixteen starters show the logo, or else the company's name, and lock their decoration", () => {
  const having = (more: object, suits: (zone: any) => boolean) =>
    STARTER_NAMES.filter((name) => starterLayout(name, SHAPES[0], customer('en', more)).zones.some(suits));
  expect(having({}, ({ text }) => text === 'Miller & Sons')).toHaveLength(16);
  expect(having({ logo: { media_id: 7, aspect: 1 } }, ({ media_id }) => media_id === 7)).toHaveLength(16);
  expect(
    having({}, ({ kind, shape, locked }) => (kind === 'shape' && !isIllustration(shape)) !== Boolean(locked)),
  ).toEqual([]);
});
