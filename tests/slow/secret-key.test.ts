import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { enrolAuthenticator, owed } from '../support/guest.ts';
import { ENGINES, installation } from '../support/installation.ts';
import { pairedScreen } from '../support/screen.ts';

test.each(ENGINES)('without its key a server on %s does not start, until that is back or given up', async (engine) => {
  const site = await installation(engine);
  onTestFinished(site.remove);
  await site.open((platform) => seed(platform, 1));
  const first = await site.serve();
  const admin = await new Agent(first.url).signIn('admin@example.com');
  const screen = await pairedScreen(admin);
  await enrolAuthenticator(admin, Date.now());
  const file = join(site.folder, 'secret.key');
  const key = readFileSync(file, 'utf8');
  const ending = async (args: string[], env?: Record<string, string>) => {
    const run = await site.cli(args, env);
    return [run.exitCode(), run.stdout + run.stderr];
  };

  rmSync(file);
  expect(await ending(['reset-key', '--confirm'])).toEqual([1, expect.stringMatching(/server is (using|running)/)]);
  await first.stop();
  for (const command of [['serve', '--port', '0'], ['backup', join(site.folder, 'backup')], ['check']])
    expect(await ending(command)).toEqual([
      1,
      expect.stringMatching(/secret.key is missing.*from a backup.*reset-key/),
    ]);
  expect(await ending(['serve', '--port', '0'], { SECRET_KEY: 'k'.repeat(32) })).toEqual([
    1,
    expect.stringMatching(/^No server has used/),
  ]);
  expect(await ending(['reset-key'])).toEqual([1, expect.stringMatching(/Authenticators.*: 1 \(accounts: \d+\)/)]);
  expect(existsSync(file)).toBe(false);

  writeFileSync(file, key);
  expect(await ending(['reset-key', '--confirm'])).toEqual([1, expect.stringMatching(/nothing to give up/)]);
  rmSync(file);
  expect(await ending(['reset-key', '--confirm'])).toEqual([0, expect.stringMatching(/^The old key is given up/)]);
  const { url } = await site.serve();
  expect(await owed(await new Agent(url).signIn('admin@example.com'))).toBe('twofa:email');
  expect((await screen.at(url).sync()).status).toBe(200);
  expect(await ending(['backup', join(site.folder, 'backup')])).toEqual([0, expect.stringMatching(/^Backed up/)]);
});
