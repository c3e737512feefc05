import { readFileSync } from 'node:fs';
import { expect, signIn } from './fixtures.ts';
import { test } from './hosting.ts';

function snippetsFor({ demo, url }) {
  const guide = readFileSync('docs/embedding.md', 'utf8')
    .replaceAll('https://signage.example.com', demo.url)
    .replaceAll('wss://signage.example.com', demo.url.replace('http', 'ws'))
    .replaceAll('https://portal.example.com', url)
    .replaceAll('BRAND-UUID', demo.brand);
  const [html, css, messages, server, fetchToken, policy, ...untested] = [
    ...guide.matchAll(/```\w+\n(.*?)\n```/gs),
  ].map(([, code]) => code);
  expect(untested).toEqual([]);
  return { html, css, messages, server, fetchToken, policy: policy.replace(/^\S+ /, '') };
}

test("the guide's snippets give a themed, signed-in table", async ({ page, host }) => {
  const { html, css, messages } = snippetsFor(host);
  await page.goto(
    host.serve('/guide', `<!doctype html><style>${css}</style>${html}<script type="module">${messages}</script>`),
  );
  await expect(page.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toHaveCSS(
    'background-color',
    'rgb(180, 35, 44)',
  );
  await signIn(page);
  await expect(page.getByText('4 displays')).toBeVisible();
  await expect(page.getByRole('columnheader').getByText('Name', { exact: true })).toHaveCSS(
    'text-transform',
    'uppercase',
  );
});

test("the guide's server code signs a user in, and its policy lets the widgets work", async ({ page, host }) => {
  const { html, server, fetchToken, policy } = snippetsFor(host);
  process.env.SIGNAGE_API_TOKEN = (
    await (await host.demo.api('reseller')).post('/tokens', { name: 'Guide' })
  ).body.token;
  const { mintToken } = await import(`data:text/javascript,${encodeURIComponent(server)}`);
  host.serve('/signage-token', JSON.stringify(await mintToken('other@example.com')));
  await page.goto(host.serve('/guide', `<!doctype html>${html}<script type="module">${fetchToken}</script>`));
  await expect(page.getByRole('row', { name: 'Reception' })).toBeVisible();

  await page.goto(host.serve('/guide', `<!doctype html>${html}`, { 'content-security-policy': policy }));
  await signIn(page);
  await expect(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
});
