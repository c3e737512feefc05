import { type AccountPlace, isRoot } from '#server/kernel/accounts/tree.ts';
import { givenRows } from '#server/kernel/database/given-rows.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { freeLicenses, validAt } from './licenses.ts';

interface Assignment {
  license: number;
  device: number;
}

export async function assign(platform: Platform, account: number, assignments: Assignment[]): Promise<void> {
  if (assignments.length === 0) return;
  const pairs = assignments.map(({ license, device }) => [license, device]);
  const ids = assignments.map(({ license }) => license);
  await platform.db
    .updateTable('licenses')
    .from(givenRows<{ column1: number; column2: number }>(['bigint', 'bigint'], pairs))
    .set((eb) => ({ device_id: eb.ref('given.column2') }))
    .whereRef('licenses.id', '=', 'given.column1')
    .execute();
  await emit(platform, 'licenses.assigned', { account, ids, devices: assignments.map(({ device }) => device) });
}

export async function releaseLicenses(platform: Platform, account: number, devices: number[]): Promise<void> {
  const released = await platform.db
    .updateTable('licenses')
    .set({ device_id: null })
    .where('device_id', 'in', devices)
    .returning('id')
    .execute();
  if (released.length > 0)
    await emit(platform, 'licenses.released', { account, ids: released.map(({ id }) => id), devices });
}

/**
 * Moves devices whose licences have ended to free ones. Whatever hands free licences out, or judges a device by its
 * licence, calls this first, so that nothing depends on when a job last ran or on whether the screen is online.
 */
export function replaceEndedLicenses(outer: Platform, account: number, time = outer.now()): Promise<void> {
  return transact(unscoped(outer), async (platform) => {
    await lockAccount(platform, account);
    const ended = await platform.db
      .selectFrom('licenses')
      .innerJoin('devices', 'devices.id', 'licenses.device_id')
      .select(['devices.id as device', 'additional'])
      .where('licenses.account_id', '=', account)
      .where('valid_until', '<=', time)
      // If there are too few, screens that are playing come first.
      .orderBy('online', 'desc')
      .orderBy('devices.id')
      .execute();
    if (ended.length === 0) return;
    const free = await freeLicenses(platform, account, time)
      .select(['id', 'additional'])
      .orderBy('id', 'desc')
      .execute();
    if (free.length === 0) return;

    // Like for like where there is one, so that a screen keeps its analytics.
    const pools = groupedBy(free, ({ additional }) => additional);
    const matched = ended
      .slice(0, free.length)
      .map(({ device, additional }) => ({ device, like: pools.get(additional)?.pop() }));
    const rest = [...pools.values()].flat();
    const assignments = matched.map(({ device, like }) => ({ device, license: (like ?? rest.pop())?.id as number }));
    for await (const batch of batches(assignments)) {
      const devices = batch.map(({ device }) => device);
      await releaseLicenses(platform, account, devices);
      await assign(platform, account, batch);
    }
  });
}

/** Those of a batch of one account's devices that are licensed. The owner's own need no licence. */
export async function licensedAmong(
  platform: Platform,
  account: AccountPlace,
  deviceIds: number[],
): Promise<Set<number | null>> {
  if (isRoot(account)) return new Set(deviceIds);
  const time = platform.now();
  const held = platform.db
    .selectFrom('licenses')
    .select(['device_id', 'valid_until'])
    .where('device_id', 'in', deviceIds);
  let licenses = await held.execute();
  if (licenses.some(({ valid_until }) => (valid_until ?? Infinity) <= time)) {
    if (await freeLicenses(platform, account.id, time).select('id').limit(1).executeTakeFirst())
      await replaceEndedLicenses(platform, account.id, time);
    // Also when none is free: another request may just have given the last to one of these.
    licenses = await held.where(validAt(time)).execute();
  }
  return new Set(licenses.map(({ device_id }) => device_id));
}

/** Those of a batch of devices that lack a valid licence and need one. */
export async function unlicensedAmong(context: Context, deviceIds: number[]): Promise<number[]> {
  const licensed = await licensedAmong(context, context.actor.account, deviceIds);
  return deviceIds.filter((id) => !licensed.has(id));
}

/** Gives each device a free, valid licence for as long as there are any. Call it inside a transaction. */
export async function assignFreeLicenses(
  platform: Platform,
  account: AccountPlace,
  deviceIds: number[],
): Promise<void> {
  if (isRoot(account) || deviceIds.length === 0) return;
  await replaceEndedLicenses(platform, account.id);
  for await (const devices of batches(deviceIds)) {
    const free = await freeLicenses(platform, account.id, platform.now())
      .select('id')
      .orderBy('id')
      .limit(devices.length)
      .execute();
    await assign(
      platform,
      account.id,
      free.map(({ id }, index) => ({ license: id, device: devices[index] as number })),
    );
    if (free.length < devices.length) return;
  }
}

/** Gives a licence to one device, in place of its own. Any other that had it loses it. */
export async function moveLicense(context: Context, id: number, [deviceId]: number[]): Promise<void> {
  const { db, actor, now } = context;
  await lockAccount(context, actor.account.id);
  const before = await db
    .selectFrom('licenses')
    .select(['device_id', 'valid_until'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!before || !deviceId) throw notFound();
  if (before.device_id === deviceId) return;
  // Not from a device that the actor may not see.
  if (
    before.device_id &&
    !(await db.selectFrom('devices').select('id').where('id', '=', before.device_id).executeTakeFirst())
  )
    throw notFound();
  if ((before.valid_until ?? Infinity) <= now()) throw new Refusal(409, 'license_ended');
  await releaseLicenses(context, actor.account.id, before.device_id ? [deviceId, before.device_id] : [deviceId]);
  await assign(context, actor.account.id, [{ license: id, device: deviceId }]);
}
