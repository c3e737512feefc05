import { z } from 'zod';
import type { Forecast } from '#contract/schemas/weather.ts';
import { FORECAST_LIFE, type Sky } from '#contract/weather.ts';

// What is used of the format of MET Norway's Locationforecast 2.0.

const instant = z.iso.datetime({ offset: true }).transform(Date.parse);
const period = z.object({ summary: z.object({ symbol_code: z.string() }) }).optional();
const entry = z.object({
  time: instant,
  data: z.object({
    instant: z.object({ details: z.object({ air_temperature: z.number().optional() }) }),
    next_1_hours: period,
    next_6_hours: period,
  }),
});
const answer = z.object({
  properties: z.object({ meta: z.object({ updated_at: instant }), timeseries: z.array(entry).min(1).max(500) }),
});

/** By a part of a symbol's code, such as `lightsleetshowers_day`. The first that it holds counts. */
const SKY_OF_SYMBOL: [part: string, Sky][] = [
  ['thunder', 'thunder'],
  ['sleet', 'sleet'],
  ['snow', 'snow'],
  ['heavyrain', 'heavy_rain'],
  ['showers', 'showers'],
  ['lightrain', 'light_rain'],
  ['rain', 'rain'],
  ['fog', 'fog'],
  ['partlycloudy', 'partly_cloudy'],
  ['cloudy', 'cloudy'],
  ['fair', 'fair'],
  ['clearsky', 'clear'],
];

/** Throws for an answer that holds no forecast. */
export function readForecast(json: string): Forecast {
  const { meta, timeseries } = answer.parse(JSON.parse(json)).properties;
  const steps = timeseries.flatMap(({ time, data }) => {
    const symbol = (data.next_1_hours ?? data.next_6_hours)?.summary.symbol_code ?? '';
    const sky = SKY_OF_SYMBOL.find(([part]) => symbol.includes(part))?.[1];
    const celsius = data.instant.details.air_temperature;
    if (!sky || celsius === undefined) return [];
    return { at: time, celsius, sky, night: symbol.endsWith('_night') || undefined };
  });
  if (steps.length === 0) throw new Error('The answer has no temperature with a known symbol.');
  return { stale_at: meta.updated_at + FORECAST_LIFE, steps };
}
