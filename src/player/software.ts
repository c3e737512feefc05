import { ofetch } from 'ofetch';
import { SECOND } from '#contract/constants.ts';
import { withTimeout } from '#stage/elements.ts';

const SCRIPT = 'script[src^="/player/chunks/"]';
const PARTS = /\/player\/chunks\/[\w.-]+/g;
/** As long as the service worker waits for the server's page. */
const PATIENCE = 5 * SECOND;

function buildOf(page: Document): string | undefined {
  return /main-(.+)\.js$/.exec(page.querySelector(SCRIPT)?.getAttribute('src') ?? '')?.[1];
}

/** The hash in the name of the running script, which changes with every build that differs. */
export function runningBuild(): string | undefined {
  return buildOf(document);
}

function fetchText(url: string, cache: RequestCache): Promise<string> {
  return ofetch(url, { cache, responseType: 'text', retry: false, timeout: 20 * SECOND });
}

export async function hasActiveWorker(): Promise<boolean> {
  return Boolean((await navigator.serviceWorker?.getRegistration())?.active);
}

/**
 * Fetches the server's page and all that it needs into the browser's cache, and gives its build. A reload that found
 * any of it missing would leave the screen dead, so the page replaces the cached one last.
 */
export async function fetchSoftware(): Promise<string> {
  const page = await fetchText(location.href, 'no-store');
  const build = buildOf(new DOMParser().parseFromString(page, 'text/html'));
  if (!build) throw new Error('The server answered with another page');
  await Promise.all([...new Set(page.match(PARTS))].map((part) => fetchText(part, 'default')));
  // Only if it differs: while it is being replaced, a power cut would leave none.
  if ((await fetchText(location.href, 'default')) !== page) await fetchText(location.href, 'reload');
  return build;
}

/** Has the page stored for a start without the server. Plain HTTP has no service workers, only the browser's cache. */
export async function storeSoftware(): Promise<void> {
  if (navigator.serviceWorker) await navigator.serviceWorker.register('/player/worker.js', { scope: '/player' });
  else await fetchSoftware();
}

/** Whether the page came from the browser's cache, and the server has another build, which is now ready to load. */
export async function isOutdated(): Promise<boolean> {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A reload and the service worker have both asked the server already.
  if (load?.type === 'reload' || load?.transferSize || navigator.serviceWorker?.controller) return false;
  const build = await withTimeout(fetchSoftware(), PATIENCE, undefined).catch(() => undefined);
  return build !== undefined && build !== runningBuild();
}
