import { afterAll, beforeAll, describe, test } from 'vitest';
import { ENTRIES } from './limits/all.ts';
import { type CappedServer, cappedServer } from './limits/capped-server.ts';
import { EVERY_LIMIT } from './limits/entry.ts';

let server: CappedServer;
beforeAll(async () => {
  server = await cappedServer();
}, 120_000);
afterAll(() => server.close(), 120_000);

function walk(waiting: boolean) {
  for (const [key, { run, possible = true, waits = false }] of Object.entries(ENTRIES)) {
    if (!run || waits !== waiting) continue;
    test.runIf(possible)(key, { timeout: 300_000 }, async () => {
      await run(await server.newCustomer(), EVERY_LIMIT.get(key), key);
      await server.expectWithinCap();
    });
  }
}

describe('a call at the limit succeeds, and one past it is refused with its cause:', () => walk(false));
describe.concurrent('a call that gets no answer ends:', () => walk(true));
