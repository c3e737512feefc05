import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, fetch, type Response as Streamed } from 'undici';
import { SECOND, USER_AGENT } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { mayConnectTo, rangesFor } from './address-rule.ts';

export interface FetchOptions {
  method?: string;
  /** They go only to the origin that was asked, not to one that it redirects to. */
  headers?: Record<string, string>;
  /** These hold no secret, and follow any redirect. */
  publicHeaders?: Record<string, string>;
  body?: string;
  maxBytes?: number;
  /** In milliseconds, for everything up to the last byte. */
  timeout?: number;
  /** Gives an answer of any status, where otherwise all but a success is refused. */
  anyStatus?: boolean;
  /** Leaves the body unread. */
  headersOnly?: boolean;
  /** Gives the first `maxBytes` of a longer body, where otherwise it is refused. */
  truncate?: boolean;
  /** With `false`, a redirect is the answer. */
  followRedirects?: boolean;
  signal?: AbortSignal;
}

export interface Fetched {
  /** After redirects. */
  url: string;
  status: number;
  headers: Headers;
  body: Buffer;
}

const REDIRECTS = [301, 302, 303, 307, 308];

const NO_CONNECTION: unknown[] = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'];

/** Whether a failure came before anything was sent, so that asking again cannot count twice. */
export function wasNotReceived({ cause }: Refusal): boolean {
  return NO_CONNECTION.includes((cause as NodeJS.ErrnoException | undefined)?.code);
}

function notPublic(host: string): Refusal {
  return new Refusal(422, 'outside.not_public', { values: { host } });
}

/** The addresses that are checked are the ones that are connected to, so a name cannot change its answer in between. */
function checkedLookup(allowed: () => string[]): LookupFunction {
  return (host, options, done) =>
    lookup(host, { ...options, all: true }, (error, found) => {
      const permitted = found?.filter(({ address }) => mayConnectTo(address, allowed()));
      if (error || !permitted[0]) done(error ?? notPublic(host), '');
      else if (options.all) done(null, permitted);
      else done(null, permitted[0].address, permitted[0].family);
    });
}

/** Refuses what can be told from the address alone. A name is checked when it is looked up. */
export function demandReachable(url: URL, allowed: string[]): void {
  if (!['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    throw new Refusal(422, 'outside.not_http');
  const literal = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(literal) && !mayConnectTo(literal, rangesFor(url, allowed))) throw notPublic(url.hostname);
}

/** Counts what is unpacked, so a small compressed answer cannot grow past the limit. */
export async function readUpTo(response: Streamed, maxBytes: number, truncate = false): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes && truncate) return Buffer.concat([...chunks, chunk], maxBytes);
    if (size > maxBytes) throw new Refusal(422, 'outside.too_large', { values: { max: maxBytes / 1024 ** 2 } });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The one way to an address that a user gave. Every failure is a `Refusal` that names its cause. */
export async function guardedFetch(
  { settings }: Platform,
  address: string,
  options: FetchOptions = {},
): Promise<Fetched> {
  const { maxBytes = LIMITS.fetchBytes, timeout = LIMITS.fetchSeconds * SECOND } = options;
  if (!URL.canParse(address)) throw new Refusal(422, 'outside.not_http');
  // `url` changes with each redirect, and its port with it.
  const allowed = (): string[] => rangesFor(url, settings.FETCH_ALLOWED_RANGES);
  const dispatcher = new Agent({ connect: { lookup: checkedLookup(allowed) } });
  const abort = new AbortController();
  const { signal } = abort;
  const giveUp = (): void => abort.abort();
  const timer = setTimeout(giveUp, timeout);
  options.signal?.addEventListener('abort', giveUp);
  let { method = 'GET', headers, body } = options;
  let url = new URL(address);
  const first = url;

  try {
    for (let hops = 0; hops <= LIMITS.fetchRedirects; hops++) {
      demandReachable(url, settings.FETCH_ALLOWED_RANGES);
      const sent = { method, body, headers: { 'user-agent': USER_AGENT, ...options.publicHeaders, ...headers } };
      const response = await fetch(url, { ...sent, dispatcher, signal, redirect: 'manual' });
      const { status } = response;
      const location =
        options.followRedirects !== false && REDIRECTS.includes(status) && response.headers.get('location');
      if (!location) {
        if (!response.ok && !options.anyStatus)
          throw new Refusal(422, 'outside.status', { values: { host: url.host, status } });
        const content = options.headersOnly ? Buffer.alloc(0) : await readUpTo(response, maxBytes, options.truncate);
        return { url: url.href, status, headers: new Headers([...response.headers]), body: content };
      }
      await response.body?.cancel();
      const next = new URL(location, url);
      if (next.origin !== url.origin || status < 307) [method, body] = ['GET', undefined];
      if (next.origin !== url.origin) headers = undefined;
      url = next;
    }
    throw new Refusal(422, 'outside.redirects', { values: { host: url.host } });
  } catch (error) {
    const refusal = [error, (error as Error).cause].find((cause) => cause instanceof Refusal);
    const values = { host: url.host, seconds: Math.ceil(timeout / SECOND) };
    const cause = url === first ? (error as Error).cause : undefined;
    throw (
      refusal ??
      Object.assign(new Refusal(422, signal.aborted ? 'outside.slow' : 'outside.unreachable', { values }), { cause })
    );
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', giveUp);
    await dispatcher.destroy();
  }
}
