import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const addressIn = (banner: string, label: string) => new RegExp(`${label}\\s+(http\\S+)`).exec(banner)?.[1];

/** Runs the built CLI, or an installed one, until it prints its player's address or ends. */
export async function runCli(args: string[], env: Record<string, string> = {}, cli = 'dist/server/cli.js') {
  const child = spawn(process.execPath, [resolve(cli), ...args], {
    env: { PATH: process.env.PATH, WEATHER_URL: 'none', ...env },
  });
  const ended = once(child, 'close');
  const run = {
    pid: child.pid,
    stdout: '',
    stderr: '',
    exitCode: () => child.exitCode,
    printed: (label: string) => addressIn(run.stdout, label),
    async stop() {
      child.kill();
      await ended;
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
  child.stderr.on('data', (data) => {
    run.stderr += data;
  });
  const ready = new Promise<void>((resolve) =>
    child.stdout.on('data', (data) => {
      run.stdout += data;
      if (run.printed('Player')) resolve();
    }),
  );
  await Promise.race([ready, ended]);
  return run;
}
