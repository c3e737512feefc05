import type { FramingVerdict } from '#contract/schemas/media.ts';
import { takesIn } from '#domain/host-source.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { addressOf } from '#server/kernel/accounts/domains.ts';
import { guardedFetch } from '#server/kernel/outside/guarded-fetch.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** The sources of each enforced policy that has `frame-ancestors`. Where it stands twice, the first counts. */
function ancestorLists(headers: Headers): string[][] {
  return (headers.get('content-security-policy') ?? '').split(',').flatMap((policy) => {
    const directives = policy.split(';').map((directive) => directive.trim().toLowerCase().split(/\s+/));
    const found = directives.find(([name]) => name === 'frame-ancestors');
    return found ? [found.slice(1)] : [];
  });
}

/** The header by which a browser would refuse to show the page at `url` inside one of `origin`. */
export function framingRefusal(headers: Headers, url: string, origin: string): FramingVerdict['refused_by'] {
  const scheme = new URL(url).protocol.slice(0, -1);
  const isOwn = new URL(url).origin === new URL(origin).origin;
  const admits = (source: string): boolean =>
    ['*', 'http:', new URL(origin).protocol, isOwn && "'self'"].includes(source) || takesIn(source, origin, scheme);
  const lists = ancestorLists(headers);
  // Where there is such a list, browsers ignore the older header.
  if (lists.length > 0) return lists.every((sources) => sources.some(admits)) ? null : 'frame-ancestors';

  const options = new Set((headers.get('x-frame-options') ?? '').split(',').map((one) => one.trim().toLowerCase()));
  const refuses =
    options.has('deny') || (options.has('sameorigin') && !isOwn) || (options.has('allowall') && options.size > 1);
  return refuses ? 'X-Frame-Options' : null;
}

/** Asks a page whether an account's screens may frame it. One that gives no answer, or an error, is a `Refusal`. */
export async function fetchFraming(
  platform: Platform,
  account: Account,
  address: string,
  timeout?: number,
): Promise<FramingVerdict> {
  const options = { headersOnly: true, publicHeaders: { accept: 'text/html,*/*' }, timeout };
  const { url, headers } = await guardedFetch(platform, address, options);
  // Screens may be on a brand's domain or on the server's own.
  const [branded, own] = [addressOf(platform, account), platform.publicUrl()];
  return {
    site: new URL(url).origin,
    refused_by: framingRefusal(headers, url, own) && framingRefusal(headers, url, branded),
  };
}
