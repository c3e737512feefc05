import type { Logger } from 'pino';
import type { Domains } from '../accounts/domains.ts';
import type { Clock } from '../clock/clock.ts';
import type { Database } from '../database/tables.ts';
import type { Registry } from '../module.ts';
import type { Storage } from '../storage/storage.ts';
import type { Bus, Message } from './bus.ts';
import type { PendingWork } from './pending-work.ts';
import type { Keys } from './secrets.ts';
import type { Settings } from './settings.ts';

/** Everything that a service may touch. Services take it as their first parameter and hold no state. */
export interface Platform {
  db: Database;
  bus: Bus;
  /** What the modules have declared. */
  registry: Registry;
  storage: Storage;
  /** Work that no request, task or job awaits goes through this. */
  pending: PendingWork;
  log: Logger;
  keys: Keys;
  settings: Settings;
  /** This process's own folder. Files that all processes need belong in `storage`. */
  dataFolder: string;
  /** Whether this process is the one that runs the jobs that must run once. */
  leads(): boolean;
  /** Milliseconds since 1970. Nothing else on the server reads the time. */
  now(): number;
  clock: Clock;
  /** `PUBLIC_URL` or the bound address, with no slash at the end. A link for an account takes `addressOf()` instead. */
  publicUrl(): string;
  /** Brands' own host names. Links never come from any other `Host` header. */
  domains: Domains;
}

/** Runs `work` all or nothing. What it publishes goes out only after the commit. Joins a transaction under way. */
export async function transact<Given extends Platform, Result>(
  platform: Given,
  work: (platform: Given) => Promise<Result>,
): Promise<Result> {
  if (platform.db.isTransaction) return work(platform);

  // By their JSON, so that a change of many items gives each hint once.
  const held = new Map<string, Message>();
  const bus: Bus = { ...platform.bus, publish: (...message) => void held.set(JSON.stringify(message), message) };
  const result = await platform.db.transaction().execute(async (db) => {
    const done = await work({ ...platform, db, bus });
    if (held.size > 0) await bus.stage(db, [...held.values()]);
    return done;
  });
  bus.deliver([...held.values()]);
  return result;
}
