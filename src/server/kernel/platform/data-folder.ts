import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { drawOnBallast } from '../storage/ballast.ts';
import { randomToken } from './secrets.ts';
import { causeOf, StartError } from './start-error.ts';

export const KEY_FILE = 'secret.key';

export function prepareDataFolder(folder: string): void {
  const probe = join(folder, `.write-test-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    drawOnBallast(folder);
    writeFileSync(probe, '');
    rmSync(probe);
  } catch (error) {
    // The server must start on a full disk, so that room can be freed through it.
    if (causeOf(error) === 'ENOSPC' && existsSync(folder)) return;
    throw new StartError(`Cannot write to the data folder ${folder} (${causeOf(error)}). Choose another with --data.`);
  }
}

/** Keeps other servers off a SQLite folder until the result is called. The system frees the lock of a process that dies. */
export function lockDataFolder(folder: string): () => void {
  const lock = new Sqlite(join(folder, 'placard.lock'));
  try {
    lock.exec('pragma busy_timeout = 1000; pragma journal_mode = memory; begin exclusive');
  } catch {
    lock.close();
    throw new StartError(
      `Another server is using ${folder}. Stop it, choose another with --data, or share PostgreSQL by DATABASE_URL.`,
    );
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}

export function storedSecretKey(folder: string): string | undefined {
  const file = join(folder, KEY_FILE);
  if (!existsSync(file)) return undefined;
  const key = readFileSync(file, 'utf8').trim();
  if (key.length < 32) throw new StartError(`${file} is damaged. Restore it from a backup, or remove it.`);
  return key;
}

/** The file appears whole or not at all, and of two processes one wins. */
export function createSecretKey(folder: string): string {
  const file = join(folder, KEY_FILE);
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, randomToken(), { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch {
    // Some file systems have no links.
    if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600, flush: true });
  }
  rmSync(draft);
  return storedSecretKey(folder) as string;
}
