import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, ONLINE_WINDOW } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import { PROBATION } from '#server/kernel/clock/jumps.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { beginPreparation } from '#server/modules/library/parts/removal.ts';
import { adServer } from '../support/ad-server.ts';
import type { Agent } from '../support/agent.ts';
import { done, furnishedCustomer } from '../support/furnished-customer.ts';
import { LOOPBACK_ALLOWED } from '../support/outside-site.ts';
import { publisher } from '../support/publishing.ts';
import { give, useAccounts } from '../support/resellers.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const YEARS = 2 * 365 * DAY;

const world = useServer({ env: { ...LOOPBACK_ALLOWED, KEEP_AUDIT_DAYS: '90' } });
const { outbox, customerOf, resellerWith } = useAccounts(world);
const site = await adServer();
afterAll(site.close);

/** Every job runs as a server starts, and one that stops waits for them. */
async function runJobs() {
  await world.restart();
  await world.finishTasks();
  await world.restart();
}

async function setClock(skew: number) {
  const followed = () => world.logs.filter((line) => /the clock (went|jumped)/.test(line)).length;
  const before = followed();
  world.skewClock(skew);
  await vi.waitUntil(() => followed() > before, 10_000);
}

const row = (table: string, id: number): Promise<any> =>
  world.db
    .selectFrom(table as 'media')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();

async function rowCounts() {
  const counts: Record<string, number> = {};
  for (const { name } of await world.db.introspection.getTables())
    counts[name] = (
      await world.db
        .selectFrom(name as 'users')
        .selectAll()
        .execute()
    ).length;
  return counts;
}

async function trashedLayout(user: Agent) {
  const id = await publisher(user).layout();
  await done(user.call('DELETE', `/layouts/${id}`));
  return id;
}

let licensed: { id: number };
beforeAll(async () => {
  const reseller = await world.as('reseller');
  await furnishedCustomer(world, { reseller, outbox, site }, 'furnished');
  licensed = await customerOf(reseller);
  await done(give(reseller, licensed, { count: 1, valid_until: new Date(world.now() + 90 * DAY).toISOString() }));
});

test('a jump ahead destroys nothing and mails nobody, also across a restart', async () => {
  const reseller = await world.as('reseller');
  await trashedLayout(await world.as('admin'));
  await done(reseller.call('DELETE', `/childAccounts/${(await customerOf(reseller)).id}`));
  // As a publish that is under way holds its content.
  const preparing = { ...world.server.platform, actor: { account: licensed } };
  await beginPreparation(preparing as Context);
  await runJobs();
  const licenses = () =>
    world.db.selectFrom('licenses').select(['id', 'account_id', 'valid_until', 'notices']).orderBy('id').execute();
  const [before, held] = [await rowCounts(), await licenses()];
  expect(before.plays).toBeGreaterThan(0);

  world.skewClock(YEARS);
  await runJobs();
  await done((await world.as('reseller')).get('/reseller/overview'));
  const after = await rowCounts();
  // Queued work is done early, not lost.
  expect(Object.keys(before).filter((table) => table !== 'tasks' && after[table] < before[table])).toEqual([]);
  expect(await licenses()).toEqual(held);
  await setClock(0);
  expect((await rowCounts()).device_days).toBe(before.device_days);
});

test('when the clock comes back, so do rate limits, screens, sign-ins, tasks and the trash', async () => {
  const before = await world.as('admin');
  await setClock(YEARS);
  const during = await world.as('admin');
  const [screen, layout] = [await pairedScreen(during), await trashedLayout(during)];
  await expect.poll(async () => (await during.device(screen.id)).status).toBe('online');
  const spend = (amount: number) => consumeRateLimit(world.server.platform, 'mailsPerAddress', 'someone', amount);
  await spend(RATES.mailsPerAddress.max);
  await world.finishTasks();

  await setClock(0);
  expect([(await before.get('/devices')).status, (await during.get('/devices')).status]).toEqual([200, 200]);
  expect((await row('layouts', layout)).deleted_at).toBe(world.now());
  await expect(spend(1)).rejects.toHaveProperty('details.retryAfterSeconds', RATES.mailsPerAddress.window / 1000);
  world.pass(ONLINE_WINDOW + MINUTE);
  await expect.poll(async () => (await before.device(screen.id)).status).toBe('offline');

  async function timesStillAhead() {
    const stillAhead = [];
    for (const { name, columns } of await world.db.introspection.getTables())
      for (const { name: column } of columns.filter(({ name }) =>
        /^(expires_at|due_at|since|last_\w+ed)$/.test(name),
      )) {
        const ahead = world.db
          .selectFrom(name as 'tasks')
          .selectAll()
          .where(column as 'due_at', '>', world.now() + YEARS / 2);
        // Some, such as an API token's, never end.
        if (await ahead.where(column as 'due_at', '<', world.now() + 2 * YEARS).executeTakeFirst())
          stillAhead.push(`${name}.${column}`);
      }
    return stillAhead;
  }
  // Uptime begins anew at the next run of its job.
  await expect.poll(timesStillAhead).toEqual([]);
});

test('a device that was registered during a jump is billed from the real day', async () => {
  const reseller = await resellerWith({ count: 2 });
  const { email } = await customerOf(reseller);
  await setClock(YEARS);
  await pairedScreen(await world.agent().signIn(email));
  await setClock(0);
  expect((await reseller.get('/reseller/usage')).body.resources).toMatchObject([{ device_days: 1, peak_devices: 1 }]);
});

test('what was deleted while the clock was behind gets its whole time in the trash', async () => {
  await setClock(-YEARS);
  const layout = await trashedLayout(await world.as('admin'));
  world.skewClock(0);
  await runJobs();
  expect((await row('layouts', layout)).deleted_at).toBe(world.now());
});

test('a jump that holds for a day is believed', async () => {
  const reseller = await world.as('reseller');
  const [layout, { id }] = [await trashedLayout(await world.as('admin')), await customerOf(reseller)];
  await done(reseller.call('DELETE', `/childAccounts/${id}`));
  const kept = async () => [await row('layouts', layout), await row('accounts', id)].filter(Boolean).length;

  await world.restart(60 * DAY);
  world.pass(PROBATION - HOUR);
  await runJobs();
  expect(await kept()).toBe(2);
  world.pass(HOUR);
  await runJobs();
  expect(await kept()).toBe(0);
});
