import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { readEarly } from '#server/kernel/database/read-early.ts';
import { TimeShare } from '#server/kernel/database/time-share.ts';
import { scopedTo } from '#server/kernel/gate/account-scope.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import type { Reply } from '../support/agent.ts';
import { useAccounts } from '../support/resellers.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const POSTGRES = Boolean(process.env.TEST_DATABASE_URL);
const world = useServer();
const { customerOf, resellerWith } = useAccounts(world);

const statuses = async (calls: Promise<Pick<Reply, 'status'>>[]) =>
  new Set((await Promise.all(calls)).map(({ status }) => status));

/** Runs `meanwhile` during a change of an account that holds its lock and all of its devices. */
function duringChangeOf<Result>(account: number, meanwhile: (platform: Platform) => Promise<Result>) {
  return transact(onBehalfOf(world.server.platform, account), async (platform) => {
    await lockAccount(platform, account);
    await platform.db.updateTable('devices').set({ volume: 50 }).where('account_id', '=', account).execute();
    return meanwhile(platform);
  });
}

async function lockWaiters() {
  const waiting = sql`datname = current_database() and wait_event_type = 'Lock'`;
  return (await world.db.selectFrom('pg_stat_activity').select('pid').where(waiting).execute()).length;
}

test("while one account's saves and screens wait for its long change, another reads and syncs", async () => {
  const [admin, other] = [await world.as('admin'), await world.as('other')];
  const [busy, calm] = [await pairedScreen(admin), await pairedScreen(other)];
  // Otherwise its next sync still has to end its pairing.
  await vi.waitUntil(async () => (await other.device(calm.id)).last_connected, 10_000);
  // Each sign-in is due to have its use stored.
  world.pass(2 * HOUR);

  const { waiting } = await duringChangeOf(await world.accountOf('admin'), async () => {
    const waiting = [
      busy.sync({ width: 640 }),
      ...Array.from({ length: 12 }, (_, index) => admin.post('/channels', { name: `Channel ${index}` })),
    ];
    if (POSTGRES) await expect.poll(lockWaiters).toBeGreaterThan(0);
    expect(await statuses([other.get('/devices'), admin.get('/devices')])).toEqual(new Set([200]));
    expect((await calm.sync()).status).toBe(200);
    if (POSTGRES) expect((await other.post('/channels', { name: 'Meanwhile' })).status).toBe(200);
    return { waiting };
  });
  expect(await statuses(waiting)).toEqual(new Set([200]));
});

describe.runIf(POSTGRES)('giving way to other accounts', () => {
  const NOBODY = 1_000_000;
  const work = (db) => db.selectNoFrom(sql`pg_sleep(0.05)`.as('done')).execute();

  /** For each rest that is due, whether it may be taken. */
  function watchRests() {
    const rests: boolean[] = [];
    const spy = vi.spyOn(TimeShare.prototype, 'restAfter').mockImplementation(async (account, _, mayRest) => {
      if (account === NOBODY) rests.push(await mayRest());
    });
    onTestFinished(() => spy.mockRestore());
    return rests;
  }

  test('a long read rests', async () => {
    const rests = watchRests();
    await work(scopedTo(world.db, NOBODY));
    expect(rests).toEqual([true]);
  });

  test('a change does not rest for what may have been a wait, nor while anyone waits for its locks', async () => {
    const [rests, account] = [watchRests(), await world.accountOf('admin')];
    const charged = onBehalfOf(world.server.platform, NOBODY);
    const { waiting } = await transact(charged, async (platform) => {
      await work(platform.db);
      expect(rests).toEqual([]);
      await work(charged.db);
      expect(rests).toEqual([]);
      await work(platform.db);
      expect(rests).toEqual([true]);

      await lockAccount(platform, account);
      const waiting = transact(world.server.platform, (other) => lockAccount(other, account));
      await expect.poll(lockWaiters).toBeGreaterThan(0);
      await work(platform.db);
      expect(rests.at(-1)).toBe(false);
      return { waiting };
    });
    await waiting;
  });
});

describe.runIf(POSTGRES)("a reseller waits for the owner's call without holding its own lock", () => {
  test.each(['delete', 'move'])('to %s a customer', async (action) => {
    const reseller = await resellerWith({ count: 1 });
    const [customer, parent] = [await customerOf(reseller), await customerOf(reseller, { reseller: true })];
    const path = `/childAccounts/${customer.id}`;

    const { call } = await duringChangeOf(await world.accountOf('owner'), async (platform) => {
      const call =
        action === 'move' ? reseller.call('PUT', path, { parent_account: parent.id }) : reseller.call('DELETE', path);
      await expect.poll(lockWaiters).toBeGreaterThan(0);
      await lockAccount(platform, reseller.id);
      return { call };
    });
    expect((await call).status).toBe(200);
  });
});

test('what was read before a transaction is read again in it once someone has acted', async () => {
  const admin = await world.as('admin');
  const { account } = (await admin.get('/auth/status')).body;
  const context = { ...world.server.platform, db: scopedTo(world.db, account.id) } as any;
  const names = ({ db }) => db.selectFrom('tags').select('name').where('name', '=', 'Added meanwhile').execute();
  const read = await readEarly(context, names);
  await admin.post('/accountTags', { name: 'Added meanwhile' });
  expect(await transact(context, read)).toEqual([{ name: 'Added meanwhile' }]);
});
