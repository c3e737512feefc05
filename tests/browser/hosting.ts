import type { Page } from '@playwright/test';
import { type HostSite, startHostSite } from '../support/host-site.ts';
import { test as base, type Demo, signIn, startDemo } from './fixtures.ts';

interface Host extends HostSite {
  demo: Demo;
  script: string;
  /** Opens a page of the site with the loader and this body. It records every event in `window.heard`. */
  open(page: Page, body: string, headers?: Record<string, string>): Promise<void>;
  /** The same, signed in through a login widget. */
  openSignedIn(page: Page, body: string): Promise<void>;
}

const EVENTS = ['signed-in', 'signed-out', 'session-expired', 'selection-change', 'navigate', 'error'];

async function useHost(devices: number, use: (host: Host) => Promise<void>) {
  const site = await startHostSite();
  const demo = await startDemo(devices, { EMBED_ORIGINS: site.url });
  const script = `${demo.url}/widgets/signage.js`;
  const host: Host = {
    ...site,
    demo,
    script,
    async open(page, body, headers) {
      await page.addInitScript((names) => {
        const heard = [];
        Object.assign(window, { heard });
        for (const name of names)
          addEventListener(`signage-${name}`, ({ detail }: any) => heard.push({ name, detail }));
      }, EVENTS);
      const html = `<!doctype html><html lang="en"><title>Host</title><script type="module" src="${script}"></script><body>${body}`;
      await page.goto(site.serve('/', html, headers));
    },
    async openSignedIn(page, body) {
      await host.open(page, `<signage-login></signage-login>${body}`);
      await signIn(page);
      await page.getByText('Signed in as').waitFor();
    },
  };
  await use(host);
  site.close();
  await demo.remove();
}

/** One demo and one second site for all the tests of a worker, which must leave its data as they found it. */
export const test = base.extend<object, { fleet: number; host: Host }>({
  /** From 50 devices on, the demo has content too. */
  fleet: [4, { option: true, scope: 'worker' }],
  host: [({ fleet }, use) => useHost(fleet, use), { scope: 'worker' }],
});

/** For a test that changes the data. */
export const testWithOwnHost = base.extend<{ host: Host }>({
  host: ({ devices }, use) => useHost(devices, use),
});

export function heard(page: Page, name: string): Promise<any[]> {
  return page.evaluate(
    (name) => (window as any).heard.filter((event) => event.name === name).map(({ detail }) => detail),
    name,
  );
}

export function apiCalls(page: Page) {
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/spa/api/') && calls.push(new URL(request.url()).pathname));
  return calls;
}
