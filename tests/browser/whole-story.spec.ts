import { test } from '@playwright/test';
import { driveChromium } from '../story/chromium.ts';
import { startProxies } from '../story/proxies.ts';
import { ROUTES, runStory } from '../story/story.ts';
import { startDemo } from './fixtures.ts';

for (const [name, route] of Object.entries(ROUTES))
  test(`a new customer gets from signing up to reading plays in the portal, with ${name}`, async ({
    page,
    browser,
  }) => {
    test.slow();
    const sites = await startProxies((env) => startDemo(0, env));
    const screen = await browser.newPage();
    try {
      await runStory(sites, route, await driveChromium(page), await driveChromium(screen));
    } finally {
      await screen.close();
      await sites.close();
    }
  });
