import { type ChildProcess, fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readCommandLine } from '#server/command-line.ts';
import { addressIn } from '../support/cli.ts';
import { startDemo } from '../support/demo.ts';
import { scratchFolder } from '../support/scratch.ts';

const idle: ChildProcess[] = [];

export const demos = new EventEmitter<{ removing: [] }>();

/** As `runCli`, in a process that has the server loaded already. */
async function launch(args: string[], env: Record<string, string>) {
  const child = idle.pop() ?? fork(join(import.meta.dirname, 'demo-process.js'), { execArgv: [], env: {} });
  const ask = (message: object) =>
    new Promise<string>((resolve, reject) => {
      const ended = () => reject(new Error('The demo has ended.'));
      child.once('exit', ended).send(message);
      once(child, 'message').then(([banner]) => child.off('exit', ended) && resolve(banner), reject);
    });
  const { PATH, FFMPEG_PATH, LIBREOFFICE_PATH } = process.env;
  const banner = await ask({
    flags: (readCommandLine(args) as any).flags,
    env: { PATH, FFMPEG_PATH, LIBREOFFICE_PATH, LOG_LEVEL: 'error', ...env },
  });
  let stopped = false;
  return {
    pid: child.pid,
    stderr: '',
    printed: (label: string) => addressIn(banner, label),
    async stop() {
      if (stopped) return;
      stopped = true;
      await ask({}).then(
        () => idle.push(child),
        () => console.warn('The demo did not shut down in time, and its process has ended.'),
      );
    },
  };
}

/** The first test that needs a fleet of this size seeds it, for all workers. */
async function seededFolder(devices: number) {
  const seeded = join(process.env.SEEDED_FOLDERS, String(devices));
  if (existsSync(seeded)) return seeded;
  const data = mkdtempSync(`${seeded}-`);
  const demo = await startDemo(devices, {}, { folder: { path: data, remove() {} }, launch });
  const file = join(data, 'simulated-screens.json');
  const screens = () => JSON.parse(readFileSync(file, 'utf8'));
  // A large fleet goes without thumbnails, which take longer to draw than its tests take.
  if (devices <= 50)
    await expect
      .poll(() => screens().every(({ picturedAt }) => picturedAt), { timeout: 60_000, intervals: [100] })
      .toBe(true);
  await demo.stop();
  writeFileSync(file, JSON.stringify(screens().map((screen) => ({ ...screen, picturedAt: Date.now() }))));
  try {
    renameSync(data, seeded);
  } catch (error) {
    if (!existsSync(seeded)) throw error;
  }
  return seeded;
}

/** A demo of its own for one test, on a copy of a seeded data folder. */
export async function startSeededDemo(devices: number, env: Record<string, string> = {}) {
  const folder = scratchFolder();
  cpSync(await seededFolder(devices), folder.path, { recursive: true });
  const demo = await startDemo(devices, env, { folder, launch });
  return {
    ...demo,
    remove() {
      demos.emit('removing');
      return demo.remove();
    },
  };
}
