// The service worker, which opens /player with the server gone. It imports nothing, so that it is a classic script.

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends LastingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const CACHE = 'signage-player';
const PAGE = '/player';
const PARTS = /\/player\/chunks\/[\w.-]+/g;
/** In milliseconds. A network that swallows requests would otherwise keep the screen dark for minutes. */
const PATIENCE = 5000;

async function partsOf(page: Response | undefined): Promise<string[]> {
  return (await page?.clone().text())?.match(PARTS) ?? [];
}

/** A page replaces the stored one only once all that it needs is stored. */
async function keep(page: Response, parts: Map<string, Response>): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all([...parts].map(([path, part]) => cache.put(path, part)));
  // The build before this one may be loading at this moment.
  const needed = [PAGE, ...parts.keys(), ...(await partsOf(await stored(PAGE)))];
  await cache.put(PAGE, page.clone());
  for (const request of await cache.keys())
    if (!needed.includes(new URL(request.url).pathname)) await cache.delete(request);
}

/** Fetches the server's build, and gives its page if all of it is there. */
async function renew(): Promise<Response> {
  const page = await fetch(PAGE, { cache: 'no-cache' });
  const parts = new Map<string, Response>();
  for (const path of await partsOf(page)) parts.set(path, (await stored(path)) ?? (await fetch(path)));
  if (parts.size === 0 || [page, ...parts.values()].some(({ ok }) => !ok)) throw new Error('The build is not whole');
  // A full disk must not tie the screen to the build that it has.
  await keep(page, parts).catch(() => {});
  return page;
}

function stored(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** The server's build whenever it can be had, so that the stored one is never a reason to stay behind. */
async function openPage(event: FetchEvent): Promise<Response> {
  const renewed = renew().catch(() => undefined);
  event.waitUntil(renewed);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  return (await Promise.race([renewed, late])) ?? (await stored(PAGE)) ?? fetch(event.request);
}

worker.addEventListener('install', (event) => event.waitUntil(renew().then(() => worker.skipWaiting())));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (request.mode === 'navigate' && pathname === PAGE) event.respondWith(openPage(event));
  else if (pathname.match(PARTS)) event.respondWith(stored(pathname).then((part) => part ?? fetch(request)));
});
