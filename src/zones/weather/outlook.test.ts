import { expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import type { Forecast } from '#contract/schemas/weather.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import { degreesText, outlookAt } from './outlook.ts';

const START = Date.parse('2027-06-01T00:00Z');
/** A degree warmer each hour, with rain from 21:00 to 03:00 UTC. */
const forecast: Forecast = {
  stale_at: START + 24 * HOUR,
  steps: Array.from({ length: 50 }, (_, hour) => ({
    at: START + hour * HOUR,
    celsius: hour,
    sky: hour >= 21 && hour < 27 ? 'rain' : 'clear',
  })),
};
const at = (hours: number, zone = 'UTC') => outlookAt(forecast, wallClock(zone), START + hours * HOUR);

test("days are those of the screen's clock, and a night's rain does not spoil one", () => {
  const days = (zone: string) => at(1, zone)?.days.map((day) => [dateOf(day.midnight), day.sky, day.low, day.high]);
  expect(days('UTC')).toEqual([['2027-06-02', 'clear', 24, 47]]);
  expect(days('Asia/Tokyo')?.[0]).toEqual(['2027-06-02', 'rain', 15, 38]);
  expect(days('America/Los_Angeles')?.[0]).toEqual(['2027-06-01', 'rain', 7, 30]);
});

test('the present moves along the forecast, until that is stale', () => {
  expect(at(22.5)?.now).toEqual({ sky: 'rain', celsius: 22.5 });
  expect(at(-0.5)?.now.celsius).toBe(0);
  expect([at(24), at(-2)]).toEqual([undefined, undefined]);
});

test('degrees are whole, in either unit', () => {
  expect([-0.4, -3.6, 21.5].map((celsius) => degreesText(celsius, 'celsius'))).toEqual(['0°', '−4°', '22°']);
  expect([-40, 21.5].map((celsius) => degreesText(celsius, 'fahrenheit'))).toEqual(['−40°', '71°']);
});
