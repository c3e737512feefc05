import { randomUUID } from 'node:crypto';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { AD_LIMITS } from '#contract/limits.ts';
import { declaredEncoding } from '#server/kernel/outside/declared-encoding.ts';
import { type Fetched, type FetchOptions, guardedFetch } from '#server/kernel/outside/guarded-fetch.ts';
import { decodeText } from '#server/kernel/platform/decode-text.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { callService, recordOutcome, type StoredService } from '#server/modules/integrations/index.ts';
import { AD_TIMING } from '../constants.ts';
import { bestFile, type Creative, obtainCreative } from './creatives.ts';
import { finalAddress, headersFor, type Macros, playhead, type Viewer, withMacros } from './macros.ts';
import { queuePings } from './pings.ts';
import { readVast, type Trackers, type Vast } from './vast.ts';

const VAST_FETCH = { maxBytes: AD_LIMITS.vastBytes, timeout: 8 * SECOND };
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** These tell of one unit, and not of the account. */
const UNKNOWN_UNIT: unknown[] = [400, 404, 422];

/** VAST's error codes. */
export const VAST_ERRORS = {
  unreadable: 100,
  duration: 202,
  wrapper: 300,
  wrapperUnavailable: 301,
  wrapperLimit: 302,
  noAd: 303,
  fileMissing: 401,
  fileSlow: 402,
  noSupportedFile: 403,
  unplayable: 405,
} as const;

/** The addresses to call for an ad, with the macros filled in that are known before it plays. */
export type Addresses = Record<keyof Trackers, string[]>;

export interface Ad {
  creative: Creative;
  trackers: Addresses;
  duration: number;
  expires_at: number;
}

/** A query in the service's address, such as `?apikey=`, goes with each request. */
function requestFor(base: URL, unit: string): URL {
  const root = base.pathname.replace(/\/nirvana\/.*|\/$/, '');
  const path = UUID.test(unit) ? `${unit}/schedulevast` : `schedulevast/${encodeURIComponent(unit)}`;
  return Object.assign(new URL(base), { pathname: `${root}/nirvana/api/v1/units/${path}` });
}

function vastIn(answer: Fetched): Vast {
  const xml = decodeText(answer.body, declaredEncoding(answer));
  const vast = xml === undefined ? undefined : readVast(xml);
  if (!vast) throw new Refusal(422, 'ads.not_vast');
  return vast;
}

function addressesOf({ impressions, events, errors }: Trackers, macros: Macros, duration: number): Addresses {
  const at = (url: string, progress: number): string =>
    withMacros(url, { ...macros, ADPLAYHEAD: playhead(progress * duration) });
  return {
    impressions: impressions.map((url) => at(url, 0)),
    events: events.map(({ url, progress }) => at(url, progress)),
    errors: errors.map((url) => withMacros(url, macros)),
  };
}

async function askService(
  platform: Platform,
  service: StoredService,
  unit: string,
  options: FetchOptions,
): Promise<Vast> {
  try {
    const vast = vastIn(
      await callService(platform, service, { ...options, address: (base) => requestFor(base, unit) }),
    );
    // A fleet asks many times a second, and noting it takes the account's turn.
    if (service.failures > 0 || (service.data_last_updated ?? 0) <= platform.now() - MINUTE)
      await recordOutcome(platform, service);
    return vast;
  } catch (error) {
    if (error instanceof Refusal && !UNKNOWN_UNIT.includes(error.details.values?.status))
      await recordOutcome(platform, service, error);
    throw error;
  }
}

function codeOfFileFault({ code }: Refusal): number {
  if (code === 'outside.slow') return VAST_ERRORS.fileSlow;
  return code.startsWith('ads.') || code === 'outside.too_large' ? VAST_ERRORS.unplayable : VAST_ERRORS.fileMissing;
}

/**
 * Asks for a unit's next ad, follows its wrappers and stores its creative. Undefined if there is none. A failure is a
 * `Refusal`, of which every server in the chain is told. Only the first gets the account's credentials.
 */
export async function askForAd(
  platform: Platform,
  service: StoredService,
  unit: string,
  zone: { width: number; height: number },
  viewer: Viewer,
): Promise<Ad | undefined> {
  const asked = platform.now();
  const trackers: Trackers = { impressions: [], events: [], errors: [] };
  const options = { ...VAST_FETCH, publicHeaders: headersFor(viewer) };
  const macros = { TRANSACTIONID: randomUUID(), PLAYERSIZE: [zone.width, zone.height] };
  const tell = (error: number): Promise<void> =>
    queuePings(platform, service.account_id, addressesOf(trackers, macros, 0).errors, { at: asked, viewer, error });
  async function fail(code: number, cause: unknown): Promise<never> {
    if (cause instanceof Refusal) await tell(code);
    throw cause;
  }

  let vast = await askService(platform, service, unit, options);
  for (let wrappersLeft: number = AD_LIMITS.wrappers; ; ) {
    for (const kind of ['impressions', 'errors'] as const) trackers[kind].push(...vast.trackers[kind]);
    trackers.events.push(...vast.trackers.events);
    if (vast.kind !== 'wrapper') break;
    if (wrappersLeft === 0) return fail(VAST_ERRORS.wrapperLimit, new Refusal(422, 'ads.wrappers'));
    if (!vast.url) return fail(VAST_ERRORS.wrapper, new Refusal(422, 'ads.not_vast'));
    wrappersLeft = vast.mayWrapAgain ? wrappersLeft - 1 : 0;
    const address = finalAddress(withMacros(vast.url, macros), { at: asked, viewer });
    const answer: Fetched = await guardedFetch(platform, address, options).catch((cause: unknown) =>
      fail(VAST_ERRORS.wrapperUnavailable, cause),
    );
    try {
      vast = vastIn(answer);
    } catch (cause) {
      return fail(VAST_ERRORS.unreadable, cause);
    }
  }

  // With nothing to report it is the ad server's filler, in place of which the zone has its own.
  if (vast.kind === 'empty' || trackers.impressions.length === 0) return void (await tell(VAST_ERRORS.noAd));
  const { files, servingId, duration = 0, expires = AD_TIMING.life.usual } = vast;
  const file = bestFile(files, zone);
  if (!file) return fail(VAST_ERRORS.noSupportedFile, new Refusal(422, 'ads.kind'));
  const { min, max } = AD_LIMITS.seconds;
  if (duration < min * SECOND || duration > max * SECOND)
    return fail(VAST_ERRORS.duration, new Refusal(422, 'ads.duration', { values: { min, max } }));

  const creative = await obtainCreative(platform, service.account_id, file.url).catch((cause: unknown) =>
    fail(cause instanceof Refusal ? codeOfFileFault(cause) : VAST_ERRORS.fileMissing, cause),
  );
  const expires_at = asked + Math.min(expires, AD_TIMING.life.longest);
  const addresses = addressesOf(trackers, { ...macros, ASSETURI: file.url, ADSERVINGID: servingId }, duration);
  return expires_at > platform.now() ? { creative, trackers: addresses, duration, expires_at } : undefined;
}
