import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { Agent } from '../support/agent.ts';
import { copyCheckout } from '../support/checkout.ts';
import { scratchFolder } from '../support/scratch.ts';

test('`npm start` in a fresh checkout installs, builds, serves, and its link creates the owner', async () => {
  const folder = scratchFolder();
  copyCheckout(folder.path);

  const npm = spawn('npm', ['start', '--', '--port', '0'], {
    cwd: folder.path,
    detached: true,
    env: { ...process.env, WEATHER_URL: 'none' },
  });
  const ended = once(npm, 'close');
  onTestFinished(async () => {
    if (npm.exitCode === null) process.kill(-npm.pid);
    await ended;
    folder.remove();
  });

  let output = '';
  const link = await new Promise<URL>((resolve, reject) => {
    for (const stream of [npm.stdout, npm.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const printed = /http\S+\/setup\/\S+(?=\n)/.exec(output);
        if (printed) resolve(new URL(printed[0]));
      });
    }
    ended.then(() => reject(new Error(output)));
  });

  expect(output).not.toMatch(/EBADENGINE/);
  expect(output.match(/^Building: .*/gm)).toEqual(['Building: server, widgets, console, player']);
  expect(await (await fetch(link.origin)).text()).toContain('type="password"');
  const owner = new Agent(link.origin);
  const details = {
    organisation_name: 'A',
    first_name: 'B',
    last_name: 'C',
    email: 'a@example.com',
    password: 'Own3r-pass',
  };
  await owner.post('/auth/setup', { ...details, token: link.pathname.split('/').pop() });
  expect((await owner.get('/auth/status')).body.user.email).toBe('a@example.com');
});
