import { takesIn } from '#domain/host-source.ts';

// A site is a source of a Content-Security-Policy: a scheme, a host that may begin with `*.`, and perhaps a port.

/** All that may get into the header. A URL's host can hold `;`, `,` and `'`, so parsing one is not enough. */
const SITE = /^https?:\/\/(\*\.[a-z\d-]+\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/;

function isSite(text: string): boolean {
  return SITE.test(text);
}

function parsed(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** The site of a whole address. */
export function siteOfPage(address: string): string | undefined {
  const url = parsed(address);
  return url && !url.username && !url.password && !url.origin.includes('*') && isSite(url.origin)
    ? url.origin
    : undefined;
}

/** What someone has typed as a site, with `https://` where they left it out. A path is refused rather than dropped. */
export function siteIn(text: string): string | undefined {
  const [, scheme = 'https://', star = '', host] =
    /^(https?:\/\/)?(\*\.)?([^\s/\\?#@*:]+(?::\d+)?)\/?$/i.exec(text.trim()) ?? [];
  const site = host && siteOfPage(scheme + host)?.replace('//', `//${star}`);
  return site && isSite(site) ? site : undefined;
}

/** A list's sites with that of its home page. */
export function allSites({ home, sites }: { home: string; sites: string[] }): string[] {
  return [...new Set([siteOfPage(home) ?? '', ...sites])].filter(isSite);
}

/** Whether a site takes in the server at `host`, by either scheme. */
export function reaches(site: string, host: string): boolean {
  return ['http', 'https'].some((scheme) => takesIn(site, `${scheme}://${host}`));
}

/** A site keeps its own origin, which no list may share with this server. It gets no pop-ups, downloads or top page. */
export const SANDBOX = 'allow-scripts allow-forms allow-same-origin';

/**
 * How a visit is kept from the next. A `credentialless` frame has cookies and storage of its own, which last as long as the
 * page around it. Where a browser has no such frames, a site is `read-only`: it gets no origin, so no storage, and no forms.
 */
export const ISOLATIONS = ['credentialless', 'read-only'] as const;
