import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { joinCluster } from '#server/kernel/cluster/postgres.ts';
import { Unavailable } from '#server/kernel/platform/availability.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { scratchDatabase } from '../support/scratch.ts';
import { useServer } from '../support/test-server.ts';

/** Passes connections on to the tests' PostgreSQL. While frozen, it keeps them open and passes nothing. */
async function freezableProxy(target: URL) {
  const sockets = new Set<Socket>();
  let frozen = false;
  function forward(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (data) => to.write(data)).on('error', () => {});
    from.on('close', () => sockets.delete(from) && to.end());
    if (frozen) from.pause();
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(target);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    freeze(on: boolean) {
      frozen = on;
      for (const socket of sockets) on ? socket.pause() : socket.resume();
    },
    close: () => server.close(),
  };
}

describe.runIf(process.env.TEST_DATABASE_URL)('PostgreSQL', () => {
  let database: Awaited<ReturnType<typeof scratchDatabase>>;
  let proxy: Awaited<ReturnType<typeof freezableProxy>>;
  beforeAll(async () => {
    database = await scratchDatabase();
    proxy = await freezableProxy(new URL(database.url));
  });
  afterAll(async () => {
    proxy.close();
    await database.remove();
  });
  const world = useServer({ env: () => ({ DATABASE_URL: proxy.url }) });
  const health = async () => (await fetch(`${world.url}/healthz`)).status;
  const logged = (text: string) => world.logs.filter((line) => line.includes(text)).length;

  test('that is slow has freed the lead by the time a process has left, so the next one leads from its start', async () => {
    const other = await scratchDatabase();
    const line = await freezableProxy(new URL(other.url));
    const { log } = world.server.platform;
    const first = await joinCluster(line.url, log);
    line.freeze(true);
    setTimeout(line.freeze, 500, false);
    await first.leave();
    const second = await joinCluster(other.url, log);
    const leads = second.leads();
    await second.leave();
    line.close();
    await other.remove();
    expect(leads).toBe(true);
  });

  test('is not taken for frozen during a long statement', async () => {
    await sql`select pg_sleep(7)`.execute(world.db);
    expect(logged('the database is unavailable')).toBe(0);
  });

  test('that freezes gives 503, loses its leader and a change under way, and serves again when it thaws', async () => {
    const { platform } = world.server;
    const admin = await world.as('admin');
    await expect.poll(platform.leads).toBe(true);

    const change = transact(platform, async ({ db }) => {
      await db.updateTable('accounts').set({ created_at: 1 }).execute();
      proxy.freeze(true);
      await db.selectFrom('accounts').select('id').execute();
    }).catch((error) => error);
    await expect.poll(() => Promise.race([change, undefined])).toBeInstanceOf(Unavailable);

    const calls = await Promise.all(Array.from({ length: 20 }, () => admin.get('/devices')));
    expect(new Set(calls.map(({ status }) => status))).toEqual(new Set([503]));
    expect(await health()).toBe(503);
    await expect.poll(platform.leads).toBe(false);

    proxy.freeze(false);
    await expect.poll(health).toBe(200);
    await expect.poll(platform.leads).toBe(true);
    expect((await admin.get('/devices')).status).toBe(200);
    expect(await world.db.updateTable('accounts').set({ created_at: 2 }).where('created_at', '=', 1).execute()).toEqual(
      [expect.objectContaining({ numUpdatedRows: 0n })],
    );
    expect([logged('the database is unavailable'), logged('the database is back')]).toEqual([1, 1]);
  });
});
