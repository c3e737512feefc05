import { describe, onTestFinished, test } from 'vitest';
import { PASSWORD } from '../../demo/logins.ts';
import { launchFirefox } from '../story/firefox.ts';
import { Part } from '../story/part.ts';
import { startProxies } from '../story/proxies.ts';
import { ROUTES, runStory } from '../story/story.ts';
import { launchWebKit } from '../story/webkit.ts';
import { startDemo } from '../support/demo.ts';

describe.for([
  { browser: 'Firefox', launch: launchFirefox, keepsCookie: true },
  { browser: 'WebKit', launch: launchWebKit, keepsCookie: false },
])('in $browser', ({ launch, keepsCookie }) => {
  async function openWindow() {
    const driver = await launch();
    onTestFinished(async () => void (await driver.close()));
    return driver;
  }

  for (const [name, route] of Object.entries(ROUTES))
    test(`a new customer gets from signing up to reading plays in the portal, with ${name}`, async () => {
      const sites = await startProxies((env) => startDemo(0, env));
      onTestFinished(sites.close);
      await runStory(sites, route, await openWindow(), await openWindow());
    });

  test(`the login widget signs in, and a reload ${keepsCookie ? 'keeps the sign-in' : 'asks again'}`, async () => {
    const demo = await startDemo(4);
    onTestFinished(demo.remove);
    const page = new Part(await openWindow());
    const [login, devices] = [page.get('signage-login'), page.get('signage-devices')];

    await page.driver.goto(demo.portal);
    await login.fill({ Email: 'admin@example.com', Password: PASSWORD });
    await login.press('Sign in');
    await devices.read(/Leeds/);
    await page.driver.reload();
    await devices.read(keepsCookie ? /Leeds/ : /Sign in to see this/);
  });
});
