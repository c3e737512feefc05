import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOUR } from '#contract/constants.ts';
import type { Running } from '#server/command-line.ts';

const SYMBOLS = ['partlycloudy', 'clearsky', 'rainshowers', 'fair', 'cloudy', 'rain', 'fair'];
const HOURLY_FOR = 60;

/** Made-up weather in MET Norway's format: cooler towards the poles, and warmest in the afternoon. */
export function madeUpForecast(latitude: number, longitude: number, now: number): object {
  const first = Math.floor(now / HOUR);
  const hours = Array.from({ length: 9 * 24 }, (_, index) => first + index);
  const timeseries = hours
    .filter((hour) => hour - first < HOURLY_FOR || hour % 6 === 0)
    .map((hour) => {
      const local = hour + longitude / 15;
      const day = Math.floor(local / 24) + Math.round(Math.abs(latitude));
      const warmth = Math.cos(((local - 15) / 12) * Math.PI);
      const air_temperature = Math.round(10 * (32 - Math.abs(latitude) / 3 + 4 * warmth + ((day * 3) % 5))) / 10;
      const symbol = SYMBOLS[day % SYMBOLS.length] as string;
      const light = local % 24 >= 6 && local % 24 < 20 ? '_day' : '_night';
      const period = { summary: { symbol_code: symbol + (['cloudy', 'rain'].includes(symbol) ? '' : light) } };
      return {
        time: new Date(hour * HOUR).toISOString(),
        data: {
          instant: { details: { air_temperature } },
          [hour - first < HOURLY_FOR ? 'next_1_hours' : 'next_6_hours']: period,
        },
      };
    });
  return { type: 'Feature', properties: { meta: { updated_at: new Date(now).toISOString() }, timeseries } };
}

/** Stands in for MET Norway on loopback, so that the demo calls nobody. */
export async function startWeatherService(): Promise<Running & { url: string }> {
  const server = createServer((request, response) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const forecast = madeUpForecast(Number(query.get('lat')) || 0, Number(query.get('lon')) || 0, Date.now());
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(forecast));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
