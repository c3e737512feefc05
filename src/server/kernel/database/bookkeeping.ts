import { setTimeout } from 'node:timers/promises';
import { SECOND } from '#contract/constants.ts';
import { Unavailable } from '../platform/availability.ts';
import type { Platform } from '../platform/platform.ts';
import type { Database } from './tables.ts';

const underWay = new WeakMap<Database, Set<string>>();

/**
 * For a write that a read makes in passing, such as the time of a token's last use. On SQLite it may have to wait for
 * another account's long change. Then the call goes on without it, and later calls with the same `key` skip it.
 */
export async function writeInPassing(
  { db, log, pending }: Platform,
  key: string,
  write: () => Promise<unknown>,
  patience = SECOND,
): Promise<void> {
  const keys = underWay.get(db) ?? new Set();
  if (keys.has(key)) return;
  underWay.set(db, keys.add(key));
  const written = pending
    .track(write())
    .catch((err: unknown) => err instanceof Unavailable || log.error({ err }, `the ${key} was not stored`))
    .finally(() => keys.delete(key));
  await Promise.race([written, setTimeout(patience, undefined, { ref: false })]);
}
