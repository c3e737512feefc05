import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textColourOn } from './colour.ts';

/** WCAG 2.2's ratio between a colour and black or white. */
function contrast(channels: number[], text: string) {
  const linear = channels.map((value) => (value <= 10 ? value / 3294.6 : ((value + 14.025) / 269.025) ** 2.4));
  const light = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * linear[index], 0.05);
  return text === '#000000' ? light / 0.05 : 1.05 / light;
}

const channels = (max: number) => fc.array(fc.nat(max), { minLength: 3, maxLength: 3 });
const hex = (values: number[], digits: number) =>
  `#${values.map((value) => value.toString(16).padStart(digits, '0')).join('')}`;

test('text meets AA on any #rrggbb', () => {
  const greys = Array.from({ length: 256 }, (_, value): [number[]] => [[value, value, value]]);
  fc.assert(
    fc.property(channels(255), (rgb) => {
      expect(contrast(rgb, textColourOn(hex(rgb, 2)))).toBeGreaterThanOrEqual(4.5);
    }),
    { examples: greys, numRuns: 3000 },
  );
});

test('text meets AA on any #RGB', () => {
  fc.assert(
    fc.property(channels(15), (rgb) => {
      const full = rgb.map((value) => value * 17);
      expect(contrast(full, textColourOn(hex(rgb, 1).toUpperCase()))).toBeGreaterThanOrEqual(4.5);
    }),
  );
});
