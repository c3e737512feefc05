import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIBREOFFICE } from '../../../../tests/support/converters.ts';
import { scratchFolder } from '../../../../tests/support/scratch.ts';
import { runSandboxed } from './sandbox.ts';

test.runIf(LIBREOFFICE)('a data folder stays hidden even below a folder that the program may read', async () => {
  const shared = scratchFolder();
  onTestFinished(shared.remove);
  const folder = join(shared.path, 'data/incoming/job');
  mkdirSync(folder, { recursive: true });
  for (const name of ['library', 'data/database', 'data/incoming/job/own'])
    writeFileSync(join(shared.path, name), `${name}\n`);

  const files = ['own', join(shared.path, 'library'), join(shared.path, 'data/database')];
  const { stdout } = await runSandboxed('cat', files, { folder, readable: [shared.path], seconds: 60, megabytes: 256 });
  expect(stdout).toBe('data/incoming/job/own\nlibrary\n');
});
