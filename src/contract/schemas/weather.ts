import { z } from 'zod';
import { SKIES, WEATHER_LACKS } from '../weather.ts';

const step = z.object({
  at: z.int().describe('Milliseconds since 1970.'),
  celsius: z.number(),
  sky: z.enum(SKIES).describe('From then until the next step.'),
  night: z.boolean().optional(),
});
export type ForecastStep = z.infer<typeof step>;

const forecast = z.object({
  stale_at: z.int().describe('In milliseconds since 1970. From then on it must not be shown.'),
  steps: z.array(step).describe('By the hour at first, and later by six hours.'),
});
export type Forecast = z.infer<typeof forecast>;

export const weather = z.object({
  status: z
    .enum(['ready', 'waiting', ...WEATHER_LACKS])
    .describe('While it is `waiting` the forecast is being fetched: ask again in a few seconds.'),
  forecast: forecast.optional().describe('Only when it is `ready`.'),
});
export type Weather = z.infer<typeof weather>;
