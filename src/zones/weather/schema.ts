import { z } from 'zod';
import { aligned, box, lettering, words } from '#contract/schemas/zone-parts.ts';
import { FORECAST_DAYS } from '#contract/weather.ts';

export const schema = box.extend({
  kind: z.literal('weather'),
  title: words.default('').describe('A line above the weather, such as the name of the town.'),
  unit: z.enum(['celsius', 'fahrenheit']).default('celsius'),
  days: z.int().min(0).max(FORECAST_DAYS).default(4).describe('How many it shows after today.'),
  ...lettering,
  ...aligned,
});
