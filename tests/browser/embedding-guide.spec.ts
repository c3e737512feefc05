import { readFileSync } from 'node:fs';
import { expect, signIn } from './fixtures.ts';
import { test } from './hosting.ts';

function snippetsIn(file: string, { demo, url }): string[] {
  const guide = readFileSync(file, 'utf8')
    .replaceAll('https://signage.example.com', demo.url)
    .replaceAll('wss://signage.example.com', demo.url.replace('http', 'ws'))
    .replaceAll('https://portal.example.com', url)
    .replaceAll('BRAND-UUID', demo.brand);
  return [...guide.matchAll(/```\w+\n(.*?)\n```/gs)].map(([, code]) => code);
}

function snippetsFor(host) {
  const [html, css, messages, server, fetchToken, policy, ...untested] = snippetsIn('docs/embedding.md', host);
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

test("the README's one tag and one call give a new customer its first steps", async ({ page, host }) => {
  const [tag, call] = snippetsIn('README.md', host);
  const reseller = await host.demo.api('reseller');
  process.env.SIGNAGE_API_TOKEN = (await reseller.post('/tokens', { name: 'README' })).body.token;
  const { default: reply } = await import(`data:text/javascript,${encodeURIComponent(`export default ${call}`)}`);
  host.serve('/signage-token', await reply.text());
  await page.goto(host.serve('/readme', `<!doctype html>${tag}`));
  await expect(page.getByRole('heading', { name: 'Welcome, Sam' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Upload' })).toBeVisible();
});

test("the portal guide's page keeps Back, reload and deep links working", async ({ page, host }) => {
  const [tied, single, ...untested] = snippetsIn('docs/portal.md', host);
  expect(untested).toEqual([]);
  await page.goto(host.serve('/signage/channels', `<!doctype html>${tied}`));
  await signIn(page);
  await page.getByRole('link', { name: 'Menus' }).click();
  await expect(page).toHaveURL(/\/signage\/channels\/edit\/\d+$/);
  const editor = host.serve(new URL(page.url()).pathname, `<!doctype html>${tied}`);
  const name = page.getByRole('textbox', { name: 'Name', exact: true });

  await name.fill('Changed');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  await page.goBack();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page).toHaveURL(editor);
  await page.goBack();
  await page.getByRole('button', { name: 'Discard and leave' }).click();
  await expect(page.getByRole('row', { name: 'Menus' })).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(name).toHaveValue('Menus');

  await page.goto(host.serve('/guide', `<!doctype html>${single}`));
  await expect(page.getByText('No media yet')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Menus' })).toBeVisible();
});
