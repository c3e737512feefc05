import type { Verdict } from '../schema.ts';
import { takesIn } from '../sites.ts';

/** The sources of each enforced policy that has `frame-ancestors`. Where it stands twice, the first counts. */
function ancestorLists(headers: Headers): string[][] {
  return (headers.get('content-security-policy') ?? '').split(',').flatMap((policy) => {
    const directives = policy.split(';').map((directive) => directive.trim().toLowerCase().split(/\s+/));
    const found = directives.find(([name]) => name === 'frame-ancestors');
    return found ? [found.slice(1)] : [];
  });
}

/** The header by which a browser would refuse to show the page at `url` inside one of `origin`, another than its own. */
export function framingRefusal(headers: Headers, url: string, origin: string): Verdict['refused_by'] {
  const scheme = new URL(url).protocol.slice(0, -1);
  const admits = (source: string): boolean =>
    ['*', 'http:', new URL(origin).protocol].includes(source) || takesIn(source, origin, scheme);
  const lists = ancestorLists(headers);
  // Where there is such a list, browsers ignore the older header.
  if (lists.length > 0) return lists.every((sources) => sources.some(admits)) ? null : 'frame-ancestors';

  const options = new Set((headers.get('x-frame-options') ?? '').split(',').map((one) => one.trim().toLowerCase()));
  const refuses = options.has('deny') || options.has('sameorigin') || (options.has('allowall') && options.size > 1);
  return refuses ? 'X-Frame-Options' : null;
}
