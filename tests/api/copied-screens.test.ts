import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '#contract/constants.ts';
import type { Agent } from '../support/agent.ts';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

/** A device, whose screen's storage any number of players may start from. */
async function device() {
  const screen = await pairedScreen(admin);
  function start(previous?: { id: string }) {
    const run = { id: randomUUID(), previous: previous?.id, last_answer: undefined };
    /** A sync as it would be sent now, which may arrive later. */
    function prepare() {
      const sent = { ...run };
      return () => screen.at(world.url).sync({ run: sent });
    }
    async function sync() {
      const reply = await prepare()();
      run.last_answer = reply.body.time ?? run.last_answer;
      return reply;
    }
    return { id: run.id, prepare, sync };
  }
  async function play(...runs: { sync(): Promise<unknown> }[]) {
    for (let round = 0; round < 4; round++) {
      for (const run of runs) await run.sync();
      world.pass(6 * SECOND);
    }
  }
  return {
    ...screen,
    start,
    play,
    duplicated: async () => (await admin.device(screen.id)).duplicated,
    unpairCopies: () => admin.operate('unpair-copies', [screen.id]),
  };
}

async function copiedDevice() {
  const screen = await device();
  const original = screen.start();
  await screen.play(original);
  const copy = screen.start(original);
  await screen.play(copy, original);
  return { ...screen, original, copy };
}

describe('a copied screen', () => {
  test('is asked to sync until it is found, and the warning ends five minutes after it is switched off', async () => {
    const { start, play, duplicated, socket } = await device();
    const original = start();
    expect((await original.sync()).body.sync_in).toBeUndefined();
    const line = await socket();
    const copy = start(original);
    await copy.sync();
    await expect.poll(() => line.heard('changed')).not.toEqual([]);
    world.pass(SECOND);
    expect((await original.sync()).body.sync_in).toBe(2500);
    expect(await duplicated()).toBe(false);

    await play(original, copy);
    expect(await duplicated()).toBe(true);
    expect((await copy.sync()).body.sync_in).toBeUndefined();

    world.pass(5 * MINUTE);
    await play(original);
    expect(await duplicated()).toBe(false);
  });

  test('is told to pair anew, while the original plays on', async () => {
    const { original, copy, duplicated, unpairCopies, play } = await copiedDevice();
    expect((await unpairCopies()).status).toBe(200);
    expect(await duplicated()).toBe(false);
    expect(await copy.sync()).toMatchObject({ status: 409, body: { code: 'copy_unpaired' } });
    await play(original, copy);
    expect((await original.sync()).status).toBe(200);
    expect(await duplicated()).toBe(false);
    expect(await unpairCopies()).toMatchObject({ status: 409, body: { code: 'not_duplicated' } });
  });

  test('is still the newer one after both have restarted, the original last', async () => {
    const { original, copy, start, play, unpairCopies } = await copiedDevice();
    const [copyAgain, originalAgain] = [start(copy), start(original)];
    await play(copyAgain, originalAgain);
    await unpairCopies();
    expect((await start(copyAgain).sync()).status).toBe(409);
    expect((await originalAgain.sync()).status).toBe(200);
  });

  test('is one of several, which are all told', async () => {
    const { original, copy, start, play, unpairCopies } = await copiedDevice();
    const third = start(original);
    await play(third, copy, original);
    await unpairCopies();
    const replies = await Promise.all([original, copy, third].map((run) => run.sync()));
    expect(replies.map(({ status }) => status)).toEqual([200, 409, 409]);
  });

  test('may take the device over by its new code', async () => {
    const { id, copy, unpairCopies } = await copiedDevice();
    await unpairCopies();
    const again = await newScreen(world.url);
    await admin.post(`/devices/${id}/pair`, { code: again.code });
    await again.claim();
    expect((await again.sync({ run: { id: copy.id } })).status).toBe(200);
  });

  test('is found when the original has played for weeks, and comes back online only later', async () => {
    const { start, play, duplicated } = await device();
    const original = start();
    await play(original);
    world.pass(20 * DAY);
    admin = await world.as('admin');
    const copy = start(original);
    await play(copy);
    world.pass(10 * MINUTE);
    await play(original, copy);
    expect(await duplicated()).toBe(true);
  });
});

describe('no copy is seen in', () => {
  test('reloads, and tabs that take turns', async () => {
    const { start, play, duplicated } = await device();
    let run = start();
    for (let turn = 0; turn < 3; turn++) {
      const next = start(run);
      await next.sync();
      world.pass(SECOND);
      // A tab goes on for a moment, until it hears of the other.
      await run.sync();
      await run.sync();
      await play(next);
      expect(await duplicated()).toBe(false);
      run = next;
    }
  });

  test('syncs that arrive long after their page has gone, even its first', async () => {
    const { start, play, duplicated } = await device();
    const first = start();
    await play(first);
    const held = [first.prepare(), start(first).prepare()];
    const last = start(first);
    await play(last);
    for (const arrive of [...held, ...held]) {
      await arrive();
      await play(last);
      expect(await duplicated()).toBe(false);
    }
  });

  test('a player that names no run', async () => {
    const { sync, play, duplicated } = await device();
    await play({ sync }, { sync });
    expect(await duplicated()).toBe(false);
    expect((await sync()).body).not.toHaveProperty('sync_in');
  });

  test('a restart of the server', async () => {
    const { id, start, play } = await device();
    const run = start();
    await play(run);
    await world.restart(MINUTE);
    await play(run);
    expect((await (await world.as('admin')).device(id)).duplicated).toBe(false);
  });
});
