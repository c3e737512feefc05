// Brings a checkout to where it can run: installs and builds, each only if needed. With --no-build it only installs, and with
// --serve it builds only what the server needs. With --browser, it also finds or installs a browser for the tests. Plain JavaScript, because it runs before anything is installed.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './chromium.js';

const SOURCES = ['src', 'console', 'widgets', 'demo', 'locales', 'rollup.config.ts', 'package-lock.json'];
const NOT_SOURCE = /\.test\.tsx?$|^(node_modules|dist|custom-elements\.json)$/;

/** npm runs this script as `prepare` at the end of an install, which must not start another. */
const justInstalled =
  process.env.npm_lifecycle_event === 'prepare' && ['ci', 'install'].includes(process.env.npm_command ?? '');

/** Tells the `prepare` of an install that this script started to leave the build to it. */
const INSTALLING = 'PLACARD_INSTALLING';

/** @param {string} command @returns {void} */
function run(command) {
  if (spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, [INSTALLING]: '1' } }).status === 0)
    return;
  console.error(`"${command}" failed.`);
  process.exit(1);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => (NOT_SOURCE.test(name) ? [] : filesUnder(join(path, name))));
}

/**
 * Does the work unless the stamp says that it has already run on these very inputs.
 * @param {string[]} inputs @param {string} stamp @param {() => unknown} work @returns {void}
 */
function runIfChanged(inputs, stamp, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

// With --omit=dev there is nothing to build with.
if (justInstalled && (process.env[INSTALLING] || !existsSync('node_modules/rollup'))) process.exit();

runIfChanged(['package-lock.json'], 'node_modules/.installed', () => justInstalled || run('npm ci --include=dev'));
if (!process.argv.includes('--no-build')) {
  runIfChanged(SOURCES, 'dist/.built', () => run('npm run --silent build -- server widgets console player'));
  // The demo's React host is made from the package, and lies beside the server.
  if (!process.argv.includes('--serve'))
    runIfChanged(SOURCES, 'dist/server/.built', () => run('npm run --silent build -- package'));
}

if (process.argv.includes('--browser') && !findChromium()) {
  const debianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  run(
    debianRoot
      ? 'apt-get update && apt-get install -y chromium chromium-headless-shell'
      : 'npx playwright install chromium',
  );
}
