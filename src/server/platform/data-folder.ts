import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomToken } from './secrets.ts';
import { causeOf, StartError } from './start-error.ts';

export function prepareDataFolder(folder: string): void {
  const probe = join(folder, `.write-test-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(probe, '');
    rmSync(probe);
  } catch (error) {
    throw new StartError(`Cannot write to the data folder ${folder} (${causeOf(error)}). Choose another with --data.`);
  }
}

export function storedSecretKey(folder: string): string {
  const file = join(folder, 'secret.key');
  if (!existsSync(file)) writeFileSync(file, randomToken(), { mode: 0o600, flag: 'wx' });
  const key = readFileSync(file, 'utf8').trim();
  if (key.length < 32) throw new StartError(`${file} is damaged. Restore it from a backup, or set SECRET_KEY.`);
  return key;
}
