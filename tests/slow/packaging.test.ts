import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ELEMENTS } from '../../widgets/list.ts';
import { pairingCode, signIn } from '../browser/fixtures.ts';
import { Agent } from '../support/agent.ts';
import { copyCheckout } from '../support/checkout.ts';
import { addressIn, runCli } from '../support/cli.ts';
import { startDemo } from '../support/demo.ts';
import { startHostSite } from '../support/host-site.ts';
import { picture, upload } from '../support/media-files.ts';
import { createOwner } from '../support/owner.ts';
import { freePorts, PATIENTLY } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { register } from '../support/screen.ts';
import { openBrowser, run } from './installing.ts';

const scratch = scratchFolder();
const checkout = join(scratch.path, 'checkout');
const { version, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const tarball = (name: string) => join(checkout, `${name}-${version}.tgz`);
const shown = expectPage.configure({ timeout: 30_000 });

async function projectWith(name: string, ...packages: string[]) {
  const project = join(scratch.path, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ name, private: true, type: 'module' }));
  await run(project, 'npm', 'install', '--no-audit', '--prefer-offline', ...packages);
  return project;
}

beforeAll(async () => {
  copyCheckout(checkout);
  await run(checkout, 'git', 'init');
  await run(checkout, 'git', 'add', '.');
  await run(checkout, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'All');
  await run(checkout, 'npm', 'pack', './widgets');
  await run(checkout, 'npm', 'pack');
}, 600_000);
afterAll(scratch.remove, 120_000);

test.each([
  ['tarball', tarball('placard')],
  ['git-url', `git+${pathToFileURL(checkout)}`],
])('placard, installed from a %s, pairs a screen and brings no React', async (name, source) => {
  const project = await projectWith(name, source);
  for (const stranger of ['react', 'preact', 'rollup'])
    expect(existsSync(join(project, 'node_modules', stranger))).toBe(false);
  expect(await run(project, 'npx', '--no', '--', 'placard', '--help')).toContain('serve');

  const start = async (command: string, ...flags: string[]) => {
    const args = [command, '--port', '0', '--data', join(project, command), ...flags];
    const cli = await runCli(args, {}, join(project, 'node_modules/.bin/placard'));
    onTestFinished(cli.stop);
    expect(cli.exitCode(), cli.stderr).toBeNull();
    return cli;
  };

  const server = await start('serve');
  const owner = await createOwner(new Agent(server.printed('Console')), server.printed('owner:'));
  const page = await (await openBrowser()).newPage();
  await page.goto(server.printed('Player'));
  await shown(page.getByLabel('Pairing code')).toHaveText(/\w{3}/);
  const [{ id }] = (await register(owner, await pairingCode(page))).body.resources;
  await owner.rename(id, 'Shop window');
  await shown(page.getByText('Shop window')).toBeVisible();

  // The spreadsheet worker and the demo are entries of their own, with imports of their own.
  expect((await owner.get('/devices/import/template')).status).toBe(200);
  const demo = await start('demo', '--portal-port', '0', '--devices', '2');
  await page.goto(`${demo.printed('portal')}/react/`);
  await signIn(page);
  await shown(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
});

test("the image's steps make a server that the Dockerfile's commands start, check and stop", async () => {
  const root = join(scratch.path, 'image');
  mkdirSync(join(root, 'bin'), { recursive: true });
  await run(checkout, 'sh', 'deploy/image.sh', 'build', join(root, 'placard'));
  for (const name of ['src', 'node_modules/rollup']) expect(existsSync(join(root, 'placard', name))).toBe(false);
  symlinkSync(join(root, 'placard/dist/server/cli.js'), join(root, 'bin/placard'));

  const [port] = await freePorts(1);
  const dockerfile = readFileSync('Dockerfile', 'utf8').replaceAll('8080', `${port}`).replace('0.0.0.0', '127.0.0.1');
  const [check, [init, ...initFlags], command] = [' +CMD', 'ENTRYPOINT', 'CMD'].map((instruction) =>
    JSON.parse(new RegExp(`^${instruction} (.*)`, 'm').exec(dockerfile)[1]),
  );
  const checkHealth = () => run(root, check[0], ...check.slice(1));
  await expect(checkHealth()).rejects.toThrow();

  const env = { PATH: `${root}/bin:${process.env.PATH}`, WEATHER_URL: 'none' };
  const server = spawn(init, [...initFlags, ...command], { cwd: root, env });
  const ended = once(server, 'close');
  onTestFinished(() => void server.kill());
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (data) => {
      output += data;
    });
  }
  await expect.poll(() => output, PATIENTLY).toContain('/setup/');
  await checkHealth();
  expect(existsSync(join(root, 'data/placard.db'))).toBe(true);

  // The native libraries, which were installed without their scripts, hash the password and read the picture.
  const owner = await createOwner(new Agent(addressIn(output, 'Console')), addressIn(output, 'owner:'));
  expect((await upload(owner, 'Red.png', await picture().png().toBuffer())).status).toBe(200);
  expect(await (await fetch(owner.url)).text()).toContain('type="password"');
  server.kill('SIGTERM');
  expect(await ended).toEqual([0, null]);
});

test.each([18, 19])("the manual's React %i app type-checks, builds and signs in", async (major) => {
  const project = await projectWith(
    `react-${major}`,
    tarball('placard-widgets'),
    ...['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${major}`),
    ...['typescript', 'esbuild'].map((name) => `${name}@${devDependencies[name]}`),
  );
  const site = await startHostSite();
  onTestFinished(site.close);
  const demo = await startDemo(2, { EMBED_ORIGINS: site.url });
  onTestFinished(demo.remove);

  const files = {
    'screens.tsx': /```tsx\n([\s\S]*?)```/.exec(readFileSync('docs/packages.md', 'utf8'))[1],
    'main.tsx': `import { createRoot } from 'react-dom/client';
      import { Screens } from './screens.js';
      createRoot(document.querySelector('main')!).render(<Screens apiUrl="${demo.url}" />);`,
    'types.tsx': readFileSync('tests/fixtures/react/types.tsx'),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', jsx: 'react-jsx', noEmit: true, skipLibCheck: false },
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(project, name), content);
  await run(project, 'npx', '--no', '--', 'tsc');
  await run(project, 'npx', ...'--no -- esbuild main.tsx --bundle --splitting --format=esm --outdir=out'.split(' '));

  const page = await (await openBrowser()).newPage();
  site.serveBundle(join(project, 'out'));
  await page.goto(site.serve('/', '<!doctype html><main></main><script type="module" src="main.js"></script>'));
  await signIn(page);
  await shown(page.getByRole('heading', { name: /^Hello, \w+/ })).toBeVisible();
  await shown(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
});

test('placard-widgets needs no React, Preact or server, and loads in Node', async () => {
  const project = await projectWith('plain', tarball('placard-widgets'));
  const installed = JSON.parse(await run(project, 'npm', 'query', ':root *')).map(({ name }) => name);
  expect(installed.sort()).toEqual(['@lit-labs/react', '@lit/react', '@types/react', 'csstype', 'placard-widgets']);

  const inNode = async (expression: string) =>
    JSON.parse(await run(project, 'node', '--input-type=module', '-e', `console.log(JSON.stringify(${expression}))`));
  const exportsOf = (path: string) => inNode(`Object.keys(await import('placard-widgets${path}'))`);
  const { modules } = await inNode(
    "(await import('placard-widgets/custom-elements.json', { with: { type: 'json' } })).default",
  );

  for (const path of ['', '/configuration', '/jsx', '/vue'])
    expect(await exportsOf(path)).toEqual(['configure', 'signOut']);
  expect(modules).toHaveLength(ELEMENTS.length);
  for (const { path, declarations } of modules) {
    const [{ name, tagName }] = declarations;
    expect(existsSync(join(project, 'node_modules/placard-widgets', path))).toBe(true);
    expect(await exportsOf(tagName.replace('signage-', '/'))).toEqual([name, 'configure', 'signOut']);
  }
});

test.each(['placard', 'placard-widgets'])('publint finds nothing wrong with %s', async (name) => {
  expect(await run('.', resolve('node_modules/.bin/publint'), '--strict', tarball(name))).toContain('All good');
});

test('the types of placard-widgets resolve for ES modules and for bundlers', async () => {
  const attw = resolve('node_modules/.bin/attw');
  const report = await run('.', attw, tarball('placard-widgets'), '--profile', 'esm-only', '--format', 'ascii');
  expect(report).toContain('"placard-widgets/react"');
});
