import { setImmediate } from 'node:timers/promises';
import { MINUTE, ONLINE_WINDOW, SECOND } from '#contract/constants.ts';
import { splitByDay } from '#domain/days.ts';
import { flag } from '#server/kernel/database/values.ts';
import { SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { clockOf } from '#server/kernel/platform/clocks.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { coveredUntil } from './coverage.ts';
import { Tally } from './totals.ts';

/** Of the devices whose status has not changed, so many are brought up to date in one run, the stalest first. */
const SETTLED_PER_RUN = 100;

/** What was true of a device at an instant. */
interface StatusSample {
  id: number;
  at: number;
  online: boolean;
  lastHeard: number;
}

/** Adds the time from each device's mark up to its sighting to the daily totals, and moves the mark there. */
async function settle(platform: Platform, sightings: StatusSample[]): Promise<void> {
  const { db } = platform;
  const ids = sightings.map(({ id }) => id);
  const live = db.selectFrom('devices').where('id', 'in', ids).where('deleted_at', 'is', null);
  const devices = new Map(
    (await live.select(['id', 'account_id', 'name', 'timezone']).execute()).map((d) => [d.id, d]),
  );
  const taken = await db.deleteFrom('uptime_marks').where('device_id', 'in', ids).returningAll().execute();
  const marks = new Map(taken.map((mark) => [mark.device_id, mark]));
  const covered = await coveredUntil(platform, ids);
  const tally = new Tally();

  for (const { id, at, online, lastHeard } of sightings) {
    const [device, mark] = [devices.get(id), marks.get(id)];
    marks.set(id, { device_id: id, online: flag(online), since: Math.max(at, mark?.since ?? at) });
    if (!device || !mark) continue;

    const clock = clockOf(device.timezone);
    const end = Math.min(at, covered.get(id) ?? mark.since);
    const lost = mark.online ? Math.max(mark.since, Math.min(end, lastHeard + ONLINE_WINDOW)) : mark.since;
    for (const { day, length } of splitByDay(clock, mark.since, lost)) tally.watched(device, day, length, true);
    for (const { day, length } of splitByDay(clock, lost, end)) tally.watched(device, day, length, false);
  }

  // A deleted device is not watched until it connects again.
  const kept = [...marks.values()].filter(({ device_id }) => devices.has(device_id));
  if (kept.length > 0) await db.insertInto('uptime_marks').values(kept).execute();
  await tally.save(platform);
}

/** Nothing is known of the time for which the server was down or that its clock skipped, and screens need a while to find it again. */
async function resume({ db, now }: Platform): Promise<void> {
  const connected = db
    .selectFrom('devices')
    .select((eb) => ['id', 'online', eb.lit(now() + ONLINE_WINDOW).as('since')])
    .where('last_connected', 'is not', null)
    .where('secret_hash', 'is not', null);
  await db.deleteFrom('uptime_marks').execute();
  await db.insertInto('uptime_marks').columns(['device_id', 'online', 'since']).expression(connected).execute();
}

async function sightStalest({ db, now }: Platform): Promise<StatusSample[]> {
  const at = now();
  const stale = await db
    .selectFrom('uptime_marks')
    .leftJoin('devices', 'devices.id', 'device_id')
    .select(['device_id', 'devices.online', 'last_connected'])
    .where('since', '<=', at - MINUTE)
    .orderBy('since')
    .limit(SETTLED_PER_RUN)
    .execute();
  return stale.map((row) => ({ id: row.device_id, at, online: row.online === 1, lastHeard: row.last_connected ?? 0 }));
}

/** Turns changes of status into each day's time online. A device is watched from its first connection on. */
export function recordUptime({ bus, now, leads, clock }: Platform): Job {
  const changes: StatusSample[] = [];
  /** How many steps the clock had taken when the watch began. */
  let resumedAt: number | undefined;
  bus.subscribe('status', ({ devices }) => {
    if (!leads()) return;
    for (const { id, status, last_connected } of devices) {
      const lastHeard = last_connected ? Date.parse(last_connected) : 0;
      changes.push({ id, at: now(), online: status === 'online', lastHeard });
    }
  });

  return {
    name: 'record uptime',
    every: SECOND,
    async run(platform) {
      const steps = clock.steps().length;
      if (resumedAt !== steps) {
        // Those from before a step would be counted on the wrong side of it.
        if (resumedAt !== undefined) changes.length = 0;
        await transact(platform, resume);
        resumedAt = steps;
      }
      while (changes.length > 0) {
        // They are taken off only once they are stored, so a failed run loses none.
        const batch = changes.slice(0, SMALL_BATCH);
        await transact(platform, (inner) => settle(inner, batch));
        changes.splice(0, batch.length);
        await setImmediate();
      }
      const stale = await sightStalest(platform);
      // A change that came meanwhile is earlier, and must be counted first.
      if (stale.length > 0 && changes.length === 0) await transact(platform, (inner) => settle(inner, stale));
    },
  };
}
