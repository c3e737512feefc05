// Brings a checkout to where it can run: installs and builds, each only if needed. With --browser, also finds or
// installs a browser for the tests. Plain JavaScript, because it runs before anything is installed.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './chromium.js';

const SOURCES = ['src', 'console', 'widgets', 'demo', 'locales', 'rollup.config.ts', 'package-lock.json'];

/** @param {string} command @returns {void} */
function run(command) {
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0) return;
  console.error(`"${command}" failed.`);
  process.exit(1);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs the command unless the stamp says that it has already run on these very inputs.
 * @param {string[]} inputs @param {string} stamp @param {string} command @returns {void}
 */
function runIfChanged(inputs, stamp, command) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  run(command);
  writeFileSync(stamp, digest);
}

runIfChanged(['package-lock.json'], 'node_modules/.installed', 'npm ci --include=dev');
runIfChanged(SOURCES, 'dist/.built', 'npm run --silent build');

if (process.argv.includes('--browser') && !findChromium()) {
  const debianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  run(debianRoot ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium');
}
