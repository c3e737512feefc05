import pLimit from 'p-limit';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { SERVER_PLUGINS } from '#plugins/server.ts';
import { accountById } from '../accounts/accounts.ts';
import { pluginsOf } from '../accounts/plugins.ts';
import { scopedTo } from '../gate/account-scope.ts';
import { lockAccount } from '../platform/database/locking.ts';
import type { Job } from '../platform/jobs.ts';
import type { Fetched } from '../platform/outside/guarded-fetch.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { itemOf, storeItem } from '../plugins/items.ts';
import type { Item, Plugin } from '../plugins/plugin.ts';
import { callService } from './calling.ts';
import { recordOutcome } from './health.ts';
import type { StoredService } from './services.ts';

const AT_ONCE = 8;
const PER_RUN = 200;

async function fedBy({ db }: Platform, plugin: Plugin, service: StoredService, id?: number): Promise<Item<object>[]> {
  const live = db
    .selectFrom(plugin.name)
    .selectAll()
    .where('service_id', '=', service.id)
    .where('deleted_at', 'is', null);
  return (await (id ? live.where('id', '=', id) : live).orderBy('id').execute()).map((row) => itemOf(plugin, row));
}

async function feed(
  platform: Platform,
  plugin: Plugin,
  item: Item<object>,
  service: StoredService,
  answer: Fetched,
): Promise<void> {
  const change = await plugin.service?.read?.(platform, item, answer);
  await transact(platform, async (inner) => {
    await lockAccount(inner, item.account_id);
    // Someone may have saved it while the answer was being read.
    for (const current of await fedBy(inner, plugin, service, item.id))
      await storeItem(inner, plugin, { ...current, document: { ...current.document, ...change } });
  });
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Asks a service once, and hands the answer to each item that it feeds. One that cannot read it keeps what it has. */
export async function poll(outer: Platform, service: StoredService): Promise<void> {
  const platform = { ...outer, db: scopedTo(outer.db, service.account_id) };
  const held = pluginsOf(await accountById(platform, service.account_id));
  const plugins = SERVER_PLUGINS.filter(
    (plugin) => plugin.service?.type === service.type && held.includes(plugin.name),
  );
  if (plugins.length === 0) return;

  const answer = await callService(platform, service).catch(refusalOf);
  if (answer instanceof Refusal) return recordOutcome(platform, service, answer);
  let failure: Refusal | undefined;
  for (const plugin of plugins) {
    for (const item of await fedBy(platform, plugin, service)) {
      const refusal = await feed(platform, plugin, item, service, answer).catch(refusalOf);
      failure ??= refusal ?? undefined;
    }
  }
  await recordOutcome(platform, service, failure);
}

/** Setting the next time is also the claim, so that of several processes one asks. */
async function claimAndPoll(platform: Platform, due: StoredService): Promise<void> {
  const service = await platform.db
    .updateTable('services')
    .set({ due_at: platform.now() + due.poll_minutes * MINUTE })
    .where('id', '=', due.id)
    .where('due_at', '=', due.due_at)
    .returningAll()
    .executeTakeFirst();
  if (service) await poll(platform, service);
}

export const pollServices: Job = {
  name: 'poll services',
  every: 2 * SECOND,
  async run(platform) {
    const { db, now, log } = platform;
    const due = await db
      .selectFrom('services')
      .selectAll()
      .where('due_at', '<=', now())
      .orderBy('due_at')
      .limit(PER_RUN)
      .execute();
    await pLimit(AT_ONCE).map(due, (service) =>
      claimAndPoll(platform, service).catch((err: unknown) => log.error({ err, service: service.id }, 'poll failed')),
    );
  },
};
