// Builds the parts that are named, or all. Plain JavaScript, so that it starts at once.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { ROLLUP } from './rollup-command.js';
import { SERVER_BUILD } from './server-build.js';

const FOLDERS = {
  server: 'dist/server',
  widgets: 'dist/public/widgets',
  console: 'dist/public/console',
  player: 'dist/public/player',
  package: 'widgets/dist',
};
/** The parts of rollup.config.ts, for two processes that take about as long. */
const PROCESSES = [
  ['widgets', 'player'],
  ['console', 'package'],
];
/** Rollup makes many short-lived objects. */
const ROOMY_HEAP = '--max-semi-space-size=64';

/** @param {string[]} parts @returns {Promise<void>} */
async function rollup(parts) {
  if (parts.length === 0) return;
  const env = { ...process.env, BUILD_PARTS: parts.join() };
  const child = spawn(process.execPath, [ROOMY_HEAP, ...ROLLUP, '--silent'], { stdio: 'inherit', env });
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exitCode = 1;
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FOLDERS);
const unknown = asked.find((part) => !(part in FOLDERS));
if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(FOLDERS).join(', ')}.`);

console.log(`Building: ${asked.join(', ')}`);
if (asked.some((part) => part !== 'package')) rmSync('dist/.built', { force: true });
for (const [part, folder] of Object.entries(FOLDERS))
  if (asked.includes(part)) rmSync(folder, { recursive: true, force: true });

await Promise.all([
  asked.includes('server') && build(SERVER_BUILD),
  ...PROCESSES.map((parts) => rollup(parts.filter((part) => asked.includes(part)))),
]);
