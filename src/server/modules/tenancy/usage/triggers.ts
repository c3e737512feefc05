import { HOUR } from '#contract/constants.ts';
import { utcDay } from '#domain/usage.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { accountsBelow, lineage } from '#server/kernel/accounts/tree.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { currentPeriods, dropPeriodsFrom } from './periods.ts';
import { recordDevices, recordUsage, refreshUsage } from './recording.ts';

/** An account and the resellers whose licences include its own, from the top down. The owner is nobody's customer. */
async function lineOf(platform: Platform, id: number): Promise<number[]> {
  return lineage(await accountById(unscoped(platform), id))
    .reverse()
    .slice(1);
}

/** Nothing changes for a reseller that has both accounts below it. */
async function recordTransfer(platform: Platform, one: number, other: number): Promise<void> {
  const [first, second] = [await lineOf(platform, one), await lineOf(platform, other)];
  const apart = [...first, ...second].filter((id) => !first.includes(id) || !second.includes(id));
  await recordUsage(platform, apart);
}

async function recordMove(scoped: Platform, id: number): Promise<void> {
  const platform = unscoped(scoped);
  const formerLine = (await currentPeriods(platform, [id])).map(({ customer_id }) => customer_id);
  const below = await idsOf(accountsBelow(platform, await accountById(platform, id)).select('id'));
  await recordUsage(platform, [...(await lineOf(platform, id)), ...formerLine, ...below]);
}

/** Every change of what is counted is recorded with it, so that no figure depends on when a job last ran. */
export const usageSubscribers: Subscriber[] = [
  on(['devices.registered', 'devices.deleted', 'devices.restored'], (platform, { account }) =>
    recordDevices(platform, account),
  ),
  on(['licenses.issued', 'licenses.given', 'licenses.taken', 'licenses.recalled'], (platform, { account, also }) =>
    recordTransfer(platform, account, also as number),
  ),
  on('licenses.reverted', (platform, { account, holder }) => recordTransfer(platform, account, holder)),
  on('licenses.amended', async (platform, { account }) => recordUsage(platform, await lineOf(platform, account))),
  on(['account.registered', 'settings.changed'], (platform, { account }) => recordUsage(platform, [account])),
  on('childAccounts.created', (platform, { ids }) => recordUsage(platform, ids)),
  on('childAccounts.changed', async (platform, { ids, fields }) => {
    if (!fields.includes('parent_account')) return recordUsage(platform, ids);
    for (const id of ids) await recordMove(platform, id);
  }),
  on(['childAccounts.deleted', 'childAccounts.restored'], async (platform, { ids }) => {
    // Its licences stay below the same resellers, so theirs seldom differ, and to lock them from below could deadlock.
    for (const id of ids) await refreshUsage(platform, await lineOf(platform, id));
  }),
];

/** Bills must not rest on days that have not come. */
export async function rewindUsage(platform: Platform, from: number): Promise<void> {
  await recordUsage(platform, await dropPeriodsFrom(platform, Math.max(utcDay(from), utcDay(platform.now()) + 1)));
}

/** Files come and go in the background too, so storage is measured. The first run starts existing accounts off. */
export const measureUsage: Job = {
  name: 'measure usage',
  every: HOUR,
  run: async (platform) => refreshUsage(platform, await idsOf(platform.db.selectFrom('accounts').select('id'))),
};
