import { describe, expect, test } from 'vitest';
import { LIMITS, RATES } from '#contract/limits.ts';
import { writerIsHeld } from '#server/kernel/database/driver.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { PORTAL, useServer } from '../support/test-server.ts';

const world = useServer();

/** Runs `meanwhile` during a change, which then ends with `change`. */
async function duringChange(meanwhile, change = async (_platform) => {}) {
  await transact(world.server.platform, async (platform) => {
    await expect.poll(() => writerIsHeld(world.db)).toBe(true);
    await meanwhile();
    await change(platform);
  });
}

const signInsOf = (email) =>
  world.db
    .selectFrom('sign_ins')
    .innerJoin('users', 'users.id', 'user_id')
    .select('sign_ins.id')
    .where('email', '=', email)
    .execute();

describe.skipIf(process.env.TEST_DATABASE_URL)("while a long change holds SQLite's writer", () => {
  test.each([
    ['the console', undefined],
    ['a widget', PORTAL],
  ])('a user signs in to %s and reads, and is still signed in afterwards', async (_, origin) => {
    const before = (await signInsOf('admin@example.com')).length;
    const agent = world.agent(origin);
    await duringChange(async () => {
      await agent.signIn('admin@example.com');
      expect((await agent.get('/devices')).status).toBe(200);
    });
    await expect.poll(() => signInsOf('admin@example.com')).toHaveLength(before + 1);
    expect((await agent.get('/devices')).status).toBe(200);
  });

  test('an ending that was already waiting ends the new sign-in too', async () => {
    const agent = world.agent();
    let ending: Promise<unknown>;
    await duringChange(async () => {
      ending = world.db.deleteFrom('sign_ins').execute();
      await agent.signIn('viewer@example.com');
    });
    await ending;
    expect((await agent.get('/devices')).status).toBe(401);
  });

  test('a sign-in whose user that very change disables is not stored for later', async () => {
    const agent = world.agent();
    await duringChange(
      () => agent.signIn('viewer@example.com'),
      ({ db }) => db.updateTable('users').set({ disabled: 1 }).where('email', '=', 'viewer@example.com').execute(),
    );
    // This waits its turn behind the sign-in's row.
    await transact(world.server.platform, async () => {});
    await expect.poll(() => signInsOf('viewer@example.com')).toEqual([]);
    expect((await agent.get('/devices')).status).toBe(401);
  });
});

test('a burst of guesses outruns neither the lock of a user nor the rate of a client', async () => {
  const statuses = async (count, email) =>
    (await Promise.all(Array.from({ length: count }, () => world.agent().login(email, 'Wrong-pass1!'))))
      .map(({ status }) => status)
      .filter((status) => status === 404);
  expect(await statuses(LIMITS.wrongPasswords + 5, 'other@example.com')).toHaveLength(LIMITS.wrongPasswords);

  const { max, window } = RATES.failedSignInsPerClient;
  world.pass(window);
  await consumeRateLimit(world.server.platform, 'failedSignInsPerClient', '127.0.0.1', max - 1);
  expect(await statuses(8, 'nobody@example.com')).toHaveLength(1);
});
