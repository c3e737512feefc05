// Rebuilds on every change, and restarts the server when its own build changes. Arguments go to the CLI, so
// `npm run dev -- demo` runs the demo.

import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { context } from 'esbuild';
import { ROLLUP } from './rollup-command.js';
import { SERVER_BUILD } from './server-build.js';

const args = process.argv.slice(2);
const command = args[0] === 'demo' ? args : ['serve', ...args];

// The server would send an earlier build's `.br` and `.gz` files in place of the new ones, and its stamps would make
// `npm start` take this unminified build for its own.
rmSync('dist', { recursive: true, force: true });

const serverBuilder = await context({ ...SERVER_BUILD, logLevel: 'warning' });
await serverBuilder.watch();
const builder = spawn(process.execPath, [...ROLLUP, '--watch', '--no-watch.clearScreen'], {
  stdio: ['inherit', 'inherit', 'pipe'],
});
/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

builder.stderr.on('data', (/** @type {Buffer} */ output) => {
  process.stderr.write(output);
  if (server || !/created .*dist\/public\/player/.test(String(output))) return;
  server = spawn(process.execPath, ['--watch', '--watch-preserve-output', 'dist/server/cli.js', ...command], {
    stdio: 'inherit',
  });
});
builder.on('exit', () => {
  server?.kill();
  void serverBuilder.dispose();
});
process.on('SIGTERM', () => builder.kill());
