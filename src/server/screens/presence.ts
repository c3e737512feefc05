import { ONLINE_WINDOW } from '#contract/constants.ts';
import type { StatusChange } from '#contract/schemas/live.ts';
import { batches } from '../platform/batches.ts';
import { isoInstant } from '../platform/database/values.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';

const CHANGED = ['id', 'account_id', 'online', 'last_connected'] as const;

interface Changed {
  id: number;
  account_id: number;
  online: 0 | 1;
  last_connected: number | null;
}

export interface Presence extends Job {
  /** Notes a screen's own heartbeat. Nothing else moves `last_connected`. */
  heard(deviceId: number): void;
}

function announce({ bus }: Platform, changed: Changed[]): void {
  const byAccount = new Map<number, StatusChange[]>();
  for (const { id, account_id, online, last_connected } of changed) {
    const devices = byAccount.get(account_id) ?? [];
    devices.push({ id, status: online ? 'online' : 'offline', last_connected: isoInstant(last_connected) });
    byAccount.set(account_id, devices);
  }
  for (const [account, devices] of byAccount) bus.publish('status', { account, devices });
}

async function markOnline(platform: Platform, ids: number[]): Promise<void> {
  const heard = platform.db.updateTable('devices').set({ last_connected: platform.now() }).where('id', 'in', ids);
  await heard.where('online', '=', 1).execute();
  const returned = heard.set({ online: 1 }).where('online', '=', 0).where('deleted_at', 'is', null);
  announce(platform, await returned.returning(CHANGED).execute());
}

async function markSilentOffline(platform: Platform): Promise<void> {
  const silent = platform.db
    .updateTable('devices')
    .set({ online: 0 })
    // A literal, or the partial index on online devices is not used.
    .where((eb) => eb('online', '=', eb.lit(1)))
    .where('last_connected', '<', platform.now() - ONLINE_WINDOW);
  announce(platform, await silent.returning(CHANGED).execute());
}

/** Writes heartbeats in batches, and announces each device that comes online or falls silent. */
export function createPresence(): Presence {
  const heard = new Set<number>();
  return {
    name: 'presence',
    every: 250,
    heard: (deviceId) => void heard.add(deviceId),
    async run(platform) {
      const ids = [...heard];
      heard.clear();
      for await (const batch of batches(ids)) await markOnline(platform, batch);
      await markSilentOffline(platform);
    },
  };
}
