import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { setAllowedOrigins } from '#server/modules/identity/index.ts';
import { type Server, startServer } from '#server/server.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from './agent.ts';
import { scratchDatabase, scratchFolder } from './scratch.ts';

export const PORTAL = 'https://portal.example.com';

interface Options {
  /** Without the demo's accounts. */
  empty?: boolean;
  devices?: number;
  env?: Record<string, string> | (() => Record<string, string>);
}

/** A real server on a real database for the tests of one file or group, with a clock that they move. */
export function useServer({ empty = false, devices = 0, env = {} }: Options = {}) {
  let server: Server;
  let database: Awaited<ReturnType<typeof scratchDatabase>>;
  let time = Date.now();
  let skew = 0;

  async function start(port: number) {
    const settings = readSettings({
      DATABASE_URL: database.url,
      LOG_LEVEL: 'debug',
      ...(typeof env === 'function' ? env() : env),
    });
    const logTo = { write: (line: string) => void world.logs.push(line) };
    server = await startServer({
      host: '127.0.0.1',
      port,
      dataFolder: world.folder.path,
      settings,
      logTo,
      now: world.now,
      uptime: () => time,
    });
  }

  const world = {
    folder: undefined as ReturnType<typeof scratchFolder>,
    logs: [] as string[],
    brand: '',
    get server() {
      return server;
    },
    get url() {
      return server.url;
    },
    get db() {
      return server.platform.db;
    },
    now: () => time + skew,
    /** Sets the machine's clock wrong by so much, or right again, while no time passes. */
    skewClock(milliseconds: number) {
      skew = milliseconds;
    },
    pass(milliseconds: number) {
      time += milliseconds;
    },
    /** Has the runner look at once, and waits until no task is due or running. */
    async finishTasks() {
      await vi.waitFor(
        async () => {
          const open = await world.db
            .selectFrom('tasks')
            .select(['name', 'lane'])
            .where((eb) => eb.or([eb('due_at', '<=', world.now()), eb('lease', 'is not', null)]))
            .execute();
          for (const { lane } of open) server.platform.bus.publish('tasks', { lane });
          expect(open).toEqual([]);
        },
        { timeout: 10_000, interval: 20 },
      );
    },
    agent: (origin?: string) => new Agent(server.url, origin),
    /** Signed in with one of the demo's logins. */
    as: (name: string, origin?: string) => world.agent(origin).signIn(`${name}@example.com`),
    async accountOf(name: string) {
      const user = world.db.selectFrom('users').select('account_id').where('email', '=', `${name}@example.com`);
      return (await user.where('email_verified_at', 'is not', null).executeTakeFirstOrThrow()).account_id;
    },
    async restart(downtime = 0) {
      await server.close();
      time += downtime;
      await start(0);
    },
  };

  beforeAll(async () => {
    world.folder = scratchFolder();
    database = await scratchDatabase();
    await start(0);
    // A new server stores the browser's build in the background. Tests that count files must not see that under way.
    if (existsSync('dist/public/widgets/chunks'))
      await vi.waitUntil(() => world.db.selectFrom('builds').select('key').executeTakeFirst(), { timeout: 25_000 });
    if (empty) return;
    await seed(server.platform, devices);
    await setAllowedOrigins(server.platform, await world.accountOf('reseller'), [PORTAL]);
    world.brand = (await world.db.selectFrom('brands').select('uuid').executeTakeFirstOrThrow()).uuid;
  });
  afterAll(async () => {
    await server.close();
    await database.remove();
    world.folder.remove();
  });
  return world;
}
