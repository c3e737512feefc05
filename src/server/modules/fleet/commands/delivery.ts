import { COMMAND_TIMING, type CommandName } from '#contract/commands.ts';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { CommandResult, Order } from '#contract/schemas/command.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { hintScreens } from '../screens/hints.ts';
import type { Screen } from '../screens/screens.ts';

const REMIND_EVERY = 2 * SECOND;

function timeToFinish(name: CommandName): number {
  return name === 'reboot' || name === 'update-software' ? COMMAND_TIMING.restart : COMMAND_TIMING.finish;
}

/** The ids of those of the screens that have something to collect. */
export async function withCommandsWaiting({ db, now }: Platform, screens: Screen[]): Promise<Set<number>> {
  const waiting = await db
    .selectFrom('commands')
    .select('device_id')
    .where(
      'device_id',
      'in',
      screens.map(({ id }) => id),
    )
    .where('collected', '=', 0)
    .where('deadline', '>', now())
    .execute();
  return new Set(waiting.map(({ device_id }) => device_id));
}

/** For screens that say that a reply never reached them: what was in it waits again. */
export async function takeBackCommands({ db, now }: Platform, deviceIds: number[]): Promise<void> {
  if (deviceIds.length === 0) return;
  await db
    .updateTable('commands')
    .set({ collected: 0 })
    .where('device_id', 'in', deviceIds)
    .where('collected', '=', 1)
    .where('deadline', '>', now())
    .execute();
}

/** Hands each command out once, so that no reboot repeats. */
export async function collectCommands({ db, now }: Platform, screen: Screen): Promise<Order[]> {
  const waiting = await db
    .selectFrom('commands')
    .select(['id', 'name', 'data'])
    .where('device_id', '=', screen.id)
    .where('status', '=', 'sent')
    .where('collected', '=', 0)
    .where('deadline', '>', now())
    .orderBy('id')
    .limit(LIMITS.commandsPerSync)
    .execute();

  const orders: Order[] = [];
  for (const { data, ...order } of waiting) {
    const { numUpdatedRows } = await db
      .updateTable('commands')
      .set({ collected: 1, deadline: now() + timeToFinish(order.name) })
      .where('id', '=', order.id)
      .where('status', '=', 'sent')
      .where('collected', '=', 0)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) orders.push({ ...order, ...(data && { data: JSON.parse(data) }) });
  }
  return orders;
}

/** A result that comes late still counts: the command was carried out, and the record should say so. */
export async function recordResults({ db, bus }: Platform, screen: Screen, results: CommandResult[]): Promise<void> {
  let shown = false;
  for (const { id, ...outcome } of results) {
    const failed = outcome.error !== undefined;
    const ended = await db
      .updateTable('commands')
      .set({
        status: failed ? 'failed' : 'done',
        failure: failed ? 'screen_error' : null,
        outcome: JSON.stringify(outcome),
        deadline: null,
      })
      .where('id', '=', id)
      .where('device_id', '=', screen.id)
      .where('collected', '=', 1)
      .where((eb) => eb('status', '=', 'sent').or('failure', '=', 'no_result'))
      .returning('quiet')
      .executeTakeFirst();
    shown ||= ended?.quiet === 0;
  }
  if (shown) bus.publish('changed', { account: screen.account_id, section: 'commands' });
}

async function failOverdue(platform: Platform): Promise<void> {
  const ended = await platform.db
    .updateTable('commands')
    .set((eb) => ({
      status: 'failed',
      failure: eb
        .case()
        .when('collected', '=', 1)
        .then('no_result' as const)
        .else('not_collected' as const)
        .end(),
      deadline: null,
    }))
    .where('deadline', '<=', platform.now())
    .returning(['id', 'account_id', 'quiet'])
    .execute();
  const shown = ended.filter(({ quiet }) => !quiet);
  for (const [account, own] of groupedBy(shown, ({ account_id }) => account_id))
    await emit(platform, 'commands.timedOut', { account, ids: own.map(({ id }) => id) });
}

/** Ends the commands whose time is up, and repeats the hint for those that wait, in case it was lost. */
export const followUpCommands: Job = {
  name: 'follow up commands',
  every: REMIND_EVERY,
  async run(platform) {
    const { db, now } = platform;
    await transact(platform, failOverdue);
    const waiting = db
      .selectFrom('commands')
      .select('device_id as id')
      .distinct()
      .where('deadline', '>', now())
      .where('collected', '=', 0)
      .where('sent_at', '<=', now() - REMIND_EVERY);
    hintScreens(platform, await idsOf(waiting));
  },
};
