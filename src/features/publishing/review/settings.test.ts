import { expect, test } from 'vitest';
import { textsOf } from '../../../../tests/support/texts.ts';
import { settingLabel, settingText } from './settings.ts';

const texts = textsOf('en');
const t: any = (key) => texts.get(key);

test.each([
  ['text', 'font', 'playfair-display', 'Font: Playfair Display'],
  ['dynamic_data', 'opacity', undefined, 'Opacity, %: 100'],
  ['text', 'line_height', 1.1, 'Line height, %: 110'],
  ['menu', 'heading_font', 'serif', 'Heading font: Serif'],
  ['menu', 'currency', null, 'Currency: None'],
  ['shape', 'shape', 'burst', 'Shape: Badge'],
  ['weather', 'unit', 'celsius', 'Temperature: Celsius (°C)'],
  ['countdown', 'date', '2030-01-01', 'End date: 2030-01-01'],
] as const)("a %s zone's %s is worded as in the editor", (kind, field, value, expected) => {
  expect(`${t(settingLabel(kind, field))}: ${settingText(t, field, value)}`).toBe(expected);
});
