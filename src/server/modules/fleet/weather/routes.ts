import { z } from 'zod';
import { weather } from '#contract/schemas/weather.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { route } from '#server/kernel/gate/route.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { positionOf } from '../devices/position.ts';
import { callingScreen } from '../screens/screens.ts';
import { weatherAt } from './forecasts.ts';

const degrees = (most: number) => z.coerce.number().min(-most).max(most).optional();

export const weatherRoute = route({
  method: 'GET',
  path: '/weather',
  summary: 'The forecast at a position, for a preview. Without one, `off` or `no_position`',
  access: ['view_layouts', 'view_playlists', 'view_channels'],
  query: z.object({ latitude: degrees(90), longitude: degrees(180) }),
  reply: weather,
  handle(context, { query: { latitude, longitude } }) {
    const { id } = context.actor.account;
    const position = latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
    return weatherAt(context, id, position, () => consumeRateLimit(context, 'fetchesPerAccount', id));
  },
});

export const screenWeatherRoute = route({
  method: 'POST',
  path: '/weather',
  summary: "With the secret: the forecast at the device's position",
  access: 'open',
  reply: weather,
  async handle(shared, { caller }) {
    const screen = await callingScreen(shared, caller);
    return weatherAt(onBehalfOf(shared, screen.account_id), screen.account_id, positionOf(screen));
  },
});
