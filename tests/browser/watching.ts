import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { publisher } from '../support/publishing.ts';
import { register } from '../support/screen.ts';
import { type Demo, expect, pairingCode } from './fixtures.ts';

export const QUICKLY = { intervals: [50, 100], timeout: 15_000 };
const COLOURS = ['black', 'blue', 'lime', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** The colours of a picture's corners, clockwise from the top left. One that is not near a pure colour is "mixed". */
export async function corners(picture: Buffer) {
  const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = (x: number, y: number) => {
    const start = 3 * (Math.round(y * info.height) * info.width + Math.round(x * info.width));
    const channels = [...data.subarray(start, start + 3)];
    if (channels.some((value) => value > 45 && value < 210)) return 'mixed';
    return COLOURS[channels.reduce((bits, value) => 2 * bits + Number(value > 127), 0)];
  };
  return [at(0.2, 0.2), at(0.8, 0.2), at(0.8, 0.8), at(0.2, 0.8)].join(' ');
}

export function all(colour: string) {
  return Array(4).fill(colour).join(' ');
}

export function expectShown(player: Page, expected: string) {
  return expect.poll(async () => corners(await player.screenshot()), QUICKLY).toBe(expected);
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
    publish: (fields?: object) => content.publish(channel, fields),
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
