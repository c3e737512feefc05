import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { MEGABYTE } from '#contract/constants.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { outcome } from '../support/guest.ts';
import { installation } from '../support/installation.ts';
import { noisyPicture } from '../support/large-uploads.ts';
import { upload } from '../support/media-files.ts';
import { freePorts, PATIENTLY } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';

const canMount = spawnSync('bwrap', ['--dev-bind', '/', '/', '--size', '4096', '--tmpfs', '/tmp', 'true']).status === 0;
const [RESERVE, METRICS_TOKEN] = [12, 'm'.repeat(16)];

/** A shell in which `$DISK` is a small file system of its own. */
function shellWithDisk(megabytes: number, env: Record<string, string>) {
  const { path, remove } = scratchFolder();
  const mount = ['--size', String(megabytes * MEGABYTE), '--tmpfs', path];
  const shell = spawn(
    'bwrap',
    ['--dev-bind', '/', '/', ...mount, '--unshare-pid', '--proc', '/proc', '--die-with-parent', 'sh'],
    {
      env: { PATH: process.env.PATH, NODE: process.execPath, DISK: path, WEATHER_URL: 'none', ...env },
    },
  );
  onTestFinished(async () => {
    shell.kill('SIGKILL');
    await once(shell, 'close');
    remove();
  });
  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();
  return async (command: string) => {
    shell.stdin.write(`{ ${command}\n} 2>&1; echo "exit $?"\n`);
    for (let output = ''; ; ) {
      const { value } = await lines.next();
      if (value.startsWith('exit ')) return { code: Number(value.slice(5)), output };
      output += `${value}\n`;
    }
  };
}

test.runIf(canMount || process.env.CI)(
  'files stop at the reserve, and a disk that something else fills stops nothing that matters',
  async () => {
    const [source, elsewhere, [port]] = [await installation('SQLite'), scratchFolder(), await freePorts(1)];
    onTestFinished(source.remove);
    onTestFinished(elsewhere.remove);
    await source.open((platform) => seed(platform, 1));
    cpSync(source.folder, join(elsewhere.path, 'data'), { recursive: true });
    const run = shellWithDisk(80, { DISK_RESERVE_MB: String(RESERVE), METRICS_TOKEN, ELSEWHERE: elsewhere.path });
    await run('cp -r "$ELSEWHERE/data" "$DISK"');

    const url = `http://127.0.0.1:${port}`;
    const placard = '"$NODE" dist/server/cli.js --data "$DISK/data"';
    const health = () =>
      fetch(`${url}/healthz`).then(
        async (reply) => [reply.status, ((await reply.json()) as any).disk],
        () => [],
      );
    const free = async () =>
      (await run('stat -f -c "%a %S" "$DISK"')).output.split(' ').reduce((all, one) => all * Number(one), 1);
    const fill = () => run('cat /dev/zero >> "$DISK/filler"');
    async function serve() {
      // Its log is on the same disk.
      await run(`${placard} serve --port ${port} >> "$DISK/log" 2>&1 & SERVER=$!`);
      await expect.poll(async () => (await health())[0], PATIENTLY).toBe(200);
      return new Agent(url).signIn('admin@example.com');
    }

    let admin = await serve();
    expect(await health()).toEqual([200, 'ok']);
    const items: number[] = [];
    for (;;) {
      const reply = await upload(admin, 'noise.png', await noisyPicture(4));
      if (reply.status === 200) items.push(reply.body.resource.id);
      else {
        expect(outcome(reply)).toEqual([507, 'disk_full']);
        break;
      }
    }
    expect(items.length).toBeGreaterThan(3);
    expect(await free()).toBeGreaterThan((RESERVE - 1) * MEGABYTE);
    expect(outcome(await admin.post('/media/uploads', { name: 'a', size: 9 * MEGABYTE }))).toEqual([507, 'disk_full']);
    expect(await health()).toEqual([200, 'low']);
    const metrics = await fetch(`${url}/healthz/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    expect(await metrics.text()).toContain('placard_disk_low 1');

    await fill();
    expect([await free(), await health()]).toEqual([0, [200, 'full']]);
    admin = await new Agent(url).signIn('admin@example.com');
    const [device] = (await admin.get('/devices')).body.resources;
    expect(outcome(await admin.operate('export', [device.id], { format: 'csv' }))).toEqual([507, 'disk_full']);
    await fill();
    expect(await run(`${placard} backup "$ELSEWHERE/running"`)).toMatchObject({ code: 0 });
    await run('kill $SERVER; wait $SERVER');
    await fill();
    expect(await run(`${placard} backup "$ELSEWHERE/stopped"`)).toMatchObject({ code: 0 });
    await fill();
    admin = await serve();

    await fill();
    await admin.post('/media/operations', { operation: 'delete', resources: items });
    await admin.post('/trash/media/operations', { operation: 'purge', resources: items });
    await expect.poll(free, PATIENTLY).toBeGreaterThan(items.length * 4 * MEGABYTE);
    expect((await upload(admin, 'noise.png', await noisyPicture(1))).status).toBe(200);
    expect(await run(`${placard} check`)).toMatchObject({ code: 0 });
  },
);
