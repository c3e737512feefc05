import type { Page } from '@playwright/test';
import { corners } from '../support/colours.ts';
import { publisher } from '../support/publishing.ts';
import { register } from '../support/screen.ts';
import { type Demo, expect, pairingCode } from './fixtures.ts';

export const QUICKLY = { intervals: [50, 100], timeout: 15_000 };

export function all(colour: string) {
  return Array(4).fill(colour).join(' ');
}

export function expectShown(player: Page, expected: string) {
  return expect.poll(async () => corners(await player.screenshot()), QUICKLY).toBe(expected);
}

/** A screen goes by the server's time, so a test that moves the player's clock has the server's replies agree with it. */
export async function installClock(player: Page, time?: Date) {
  await player.clock.install({ time });
  await player.addInitScript(() => {
    const ask = fetch;
    window.fetch = async (address, options) => {
      const reply = await ask(address, options);
      if (!reply.ok || !/\/api\/(sync|time)$/.test(String(address))) return reply;
      return Response.json({ ...(await reply.json()), time: Date.now() });
    };
  });
  await player.reload();
}

/** Registers a player, gives it a channel, and acts as its admin. */
export async function adminOf(player: Page, demo: Demo, code?: string) {
  const api = await demo.api('admin');
  const { id } = (await register(api, code ?? (await pairingCode(player)))).body.resources[0];
  const content = publisher(api);
  const channel = await content.create('channels', { device_ids: [id] });
  const device = () => api.device(id);
  const expectDevice = (fields: object) => expect.poll(device, QUICKLY).toMatchObject(fields as any);
  await expectDevice({ status: 'online' });

  async function run(command: string) {
    await api.operate('command', [id], { command });
    const latest = async () => (await api.get('/devices/commands', { device: id })).body.resources[0];
    await expect.poll(latest, QUICKLY).toMatchObject({ name: command, status: 'done' });
  }

  return {
    ...content,
    api,
    id,
    run,
    expectDevice,
    publish: (fields?: object, which = channel) => content.publish(which, fields),
    set: async (settings: object) => expect((await api.operate('patchMulti', [id], settings)).status).toBe(200),
    received: async () => (await api.get(`/channels/${channel}`)).body.resource.received === 1,
    async screenshot() {
      await run('screenshot');
      return (await api.get(demo.url + (await device()).screenshot)).body as Buffer;
    },
    async log() {
      await run('logs');
      return (await api.get(`/devices/${id}/log`)).body.resource.text as string;
    },
  };
}

/** The keys in the player's IndexedDB. */
export function storedKeys(player: Page) {
  return player.evaluate(
    () =>
      new Promise<string[]>((resolve) => {
        const opening = indexedDB.open('signage-player');
        opening.onsuccess = () => {
          const keys = opening.result.transaction('values').objectStore('values').getAllKeys();
          keys.onsuccess = () => resolve(keys.result as string[]);
          opening.result.close();
        };
      }),
  );
}
