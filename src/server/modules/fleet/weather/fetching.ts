import type { Updateable } from 'kysely';
import { fetch } from 'undici';
import { DAY, HOUR, MEGABYTE, MINUTE, SECOND, USER_AGENT } from '#contract/constants.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { readUpTo } from '#server/kernel/outside/guarded-fetch.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Task } from '#server/kernel/tasks/task.ts';
import { readForecast } from './met-norway.ts';
import { awaitTurn, isPaused, pauseCalls } from './pace.ts';

/** A place is fetched no more often, nor before the service's `Expires`. */
const REFRESH = HOUR;
const RETRY = 10 * MINUTE;
/** Added at random to both, so that places which began together drift apart. */
const SPREAD = 10 * MINUTE;
const TIMEOUT = 10 * SECOND;
/** By status: how long all calls stop, unless `Retry-After` asks for longer. */
const PAUSES: Record<number, number> = { 403: HOUR, 429: 10 * MINUTE };

type Change = Updateable<Tables['forecasts']> & { due_at: number };

/** Undefined if weather is turned off. */
export function serviceAddress({ settings: { WEATHER_URL } }: Platform): string | undefined {
  return WEATHER_URL === 'none' ? undefined : WEATHER_URL;
}

/** The service wants to know who calls. It gets nobody's email address unless the operator has given one. */
function userAgent({ publicUrl, settings }: Platform): string {
  return [USER_AGENT, new URL(publicUrl()).host, settings.WEATHER_CONTACT].filter(Boolean).join(' ');
}

/** The operator chose the address, so it may be a private one. */
async function call(platform: Platform, url: URL, lastModified: string | null, signal: AbortSignal): Promise<Change> {
  const { log, now } = platform;
  const response = await fetch(url, {
    headers: { 'user-agent': userAgent(platform), ...(lastModified && { 'if-modified-since': lastModified }) },
    // Otherwise a conditional call also tells the service to pass its own cache by.
    cache: 'force-cache',
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT)]),
  });
  const { status, headers } = response;
  const pause = PAUSES[status];
  if (pause) {
    const after = headers.get('retry-after') ?? '';
    const asked = Number(after) * SECOND || Date.parse(after) - now() || 0;
    await pauseCalls(platform, Math.round(Math.min(Math.max(asked, pause), DAY)));
  }
  if (!response.ok && status !== 304) {
    await response.body?.cancel();
    throw new Error(`It answered ${status}.${status === 403 ? ' Check WEATHER_CONTACT.' : ''}`);
  }
  if (status === 203) log.warn('the weather service will soon withdraw this version: check WEATHER_URL');

  const due_at = Math.min(Math.max(Date.parse(headers.get('expires') ?? '') || 0, now() + REFRESH), now() + DAY);
  const checked = { due_at, fetched_at: now(), failed: 0 } as const;
  if (status === 304) return checked;
  const forecast = readForecast(String(await readUpTo(response, MEGABYTE)));
  return { ...checked, content: JSON.stringify(forecast), last_modified: headers.get('last-modified') };
}

/** It is not tried again by itself: the next screen that asks has it queued anew. */
export const fetchForecast: Task<{ place: string }> = {
  name: 'fetch forecast',
  lane: { name: 'weather', concurrency: 4, perAccount: 2 },
  retry: { maxAttempts: 1, firstDelay: RETRY, maxDelay: RETRY },
  async run(platform, { place }, { signal }) {
    const { db, log, now } = platform;
    const address = serviceAddress(platform);
    const row = await db.selectFrom('forecasts').selectAll().where('place', '=', place).executeTakeFirst();
    if (!address || !row || now() - (row.fetched_at ?? 0) < RETRY || (await isPaused(platform))) return 'done';
    await awaitTurn(platform, signal);
    if (await isPaused(platform)) return 'done';

    const [url, [lat = '', lon = '']] = [new URL(address), place.split(',')];
    url.searchParams.set('lat', lat);
    url.searchParams.set('lon', lon);
    const change = await call(platform, url, row.last_modified, signal).catch((error: Error): Change => {
      signal.throwIfAborted();
      log.warn({ cause: String(error.cause ?? error.message).slice(0, 300) }, 'the weather service gave no forecast');
      return { failed: 1, due_at: now() + RETRY };
    });
    const due_at = change.due_at + Math.floor(Math.random() * SPREAD);
    await db
      .updateTable('forecasts')
      .set({ ...change, due_at })
      .where('place', '=', place)
      .execute();
    return 'done';
  },
};
