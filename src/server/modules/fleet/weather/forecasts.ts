import { DAY, MINUTE } from '#contract/constants.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Forecast, Weather } from '#contract/schemas/weather.ts';
import { weatherPlaceOf } from '#domain/weather-place.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { enqueue } from '#server/kernel/tasks/task.ts';
import { fetchForecast, serviceAddress } from './fetching.ts';
import { isPaused } from './pace.ts';

/** How long a fetch that has been queued keeps other callers from queueing it. */
const CLAIM = 5 * MINUTE;
/** A place is forgotten when nobody has asked for it for so long. */
const KEPT = 3 * DAY;

function queueFetch(platform: Platform, accountId: number, place: string): Promise<void> {
  return transact(platform, async (inner) => {
    const now = inner.now();
    const times = { due_at: now + CLAIM, expires_at: now + KEPT };
    const claimed = await inner.db
      .insertInto('forecasts')
      .values({ place, ...times })
      .onConflict((conflict) => conflict.column('place').doUpdateSet(times).where('forecasts.due_at', '<=', now))
      .returning('place')
      .executeTakeFirst();
    if (claimed) await enqueue(inner, fetchForecast, { place }, { accountId, key: place });
  });
}

/** Gives what is stored, and never waits for the service. A fetch that is due is queued, unless `beforeFetch` refuses. */
export async function weatherAt(
  platform: Platform,
  account: number,
  position: Report['position'],
  beforeFetch?: () => Promise<void>,
): Promise<Weather> {
  const { db, now } = platform;
  if (!serviceAddress(platform)) return { status: 'off' };
  if (!position) return { status: 'no_position' };
  const place = weatherPlaceOf(position);
  const row = await db.selectFrom('forecasts').selectAll().where('place', '=', place).executeTakeFirst();
  const forecast: Forecast | null = JSON.parse(row?.content ?? 'null');
  const fresh = forecast && forecast.stale_at > now() ? forecast : undefined;
  const due = !row || row.due_at <= now();

  const paused = (due || !fresh) && (await isPaused(platform));
  if (due && !paused) {
    await beforeFetch?.();
    await queueFetch(platform, account, place);
  }
  if (fresh) return { status: 'ready', forecast: fresh };
  // The service itself may give a forecast that is too old.
  const wasStale = forecast && forecast.stale_at <= (row?.fetched_at ?? 0);
  return { status: paused || row?.failed || wasStale ? 'unavailable' : 'waiting' };
}
