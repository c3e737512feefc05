import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { Agent, type Reply } from '../support/agent.ts';
import { ENGINES, installation } from '../support/installation.ts';
import { picture, upload } from '../support/media-files.ts';
import { freePorts, PATIENTLY } from '../support/programs.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen, register } from '../support/screen.ts';

// Four kinds of change run side by side, numbered, until the server is killed. After each start, every one that was
// acknowledged must be there, and one that was not must be there whole or not at all.

const KILLS = Number(process.env.KILLS ?? 6);
/** More than one batch of a bulk operation. */
const DEVICES = 2500;
const FLEET = { filter: `id lte ${DEVICES}` };

interface Kind {
  change(number: number): Promise<Reply>;
  /** Whether the change is there. It throws for one that is there in part. */
  isThere(number: number): Promise<boolean>;
}

async function kindsOfChange(admin: Agent): Promise<Record<string, Kind>> {
  const content = publisher(admin);
  const total = async (section: string, filter: string) =>
    (await admin.get(`/${section}`, { filter, limit: 1 })).body.total;
  const waiting = new Map<number, { code: string; token: string }[]>();
  const screens = [await pairedScreen(admin), await pairedScreen(admin)];
  const layout_id = await content.layout();
  const channels: number[] = [];
  for (const { id } of screens) channels.push(await content.create('channels', { layout_id, device_ids: [id] }));
  await admin.post('/channels/operations', { operation: 'publish', resources: channels });
  const asScreen = (path: string, headers: object, body?: object) =>
    fetch(`${admin.url}/player/api${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });

  return {
    registration: {
      async change(number) {
        const from = { 'x-forwarded-for': `10.0.${number >> 8}.${number & 255}` };
        const pair = async () =>
          (await asScreen('/pairings', from, { platform: 'Test', width: 1, height: 1 })).json() as any;
        waiting.set(number, [await pair(), await pair(), await pair()]);
        return register(admin, ...waiting.get(number).map(({ code }) => code));
      },
      async isThere(number) {
        const signs = [];
        for (const { code, token } of waiting.get(number) ?? []) {
          const { secret } = (await (await asScreen('/claim', { authorization: `Bearer ${token}` }, {})).json()) as any;
          signs.push(secret !== null, (await total('devices', `name co ${code}`)) === 1);
        }
        expect(new Set(signs).size).toBeLessThan(2);
        return signs[0] ?? false;
      },
    },

    bulk: {
      change: (number) =>
        admin.post('/devices/operations', {
          operation: 'patchMulti',
          selection: FLEET,
          data: { address: `Round ${number}` },
        }),
      async isThere(number) {
        const { address } = await admin.device(1);
        if (!address?.startsWith('Round')) return false;
        expect(await total('devices', `address eq "${address}"`)).toBe(DEVICES);
        return Number(address.slice(6)) >= number;
      },
    },

    upload: {
      change: async (number) =>
        upload(
          admin,
          `Upload ${number}.png`,
          await picture('#c00', 64 + number)
            .png()
            .toBuffer(),
        ),
      async isThere(number) {
        const [media] = (
          await admin.get('/media', { filter: `name co "Upload ${number}"`, sort: 'id', direction: 'asc' })
        ).body.resources;
        if (!media) return false;
        const { urls, thumbnails } = (await admin.get('/previews', { media: media.id })).body;
        const [[hash, path]] = Object.entries(urls);
        expect(
          createHash('sha256')
            .update((await admin.get(admin.url + path)).body)
            .digest('hex'),
        ).toBe(hash);
        expect([media.width, (await admin.get(admin.url + thumbnails[media.id])).status]).toEqual([64 + number, 200]);
        return true;
      },
    },

    publish: {
      async change(number) {
        await content.change('layouts', layout_id, { zones: [{ ...FULL, kind: 'text', text: String(number) }] });
        return admin.post('/channels/operations', { operation: 'publish', resources: channels });
      },
      async isThere(number) {
        const shown = [];
        for (const screen of screens) {
          const { digest } = (await screen.sync()).body.publication;
          const { layouts } = (await (
            await asScreen(`/publications/${digest}`, { authorization: `Bearer ${screen.secret}` })
          ).json()) as any;
          shown.push(Number(layouts[0].zones[0]?.text ?? 0));
        }
        expect(shown[0]).toBe(shown[1]);
        return shown[0] >= number;
      },
    },
  };
}

test.each(ENGINES)(`on %s, ${KILLS} kills lose no acknowledged change and leave none half done`, async (engine) => {
  const site = await installation(engine, { TRUSTED_PROXIES: '127.0.0.1' });
  onTestFinished(site.remove);
  await site.open((platform) => seed(platform, DEVICES));
  const [port] = await freePorts(1);
  let server = await site.serve(port);
  const kinds = await kindsOfChange(await new Agent(server.url).signIn('admin@example.com'));
  const tally = Object.entries(kinds).map(([name, kind]) => ({ name, ...kind, begun: 0, acknowledged: 0 }));

  for (const lifetime of fc.sample(fc.noBias(fc.nat(700)), { seed: 9, numRuns: KILLS })) {
    const acknowledged = tally.map((): number[] => []);
    const running = tally.map(async (kind, index) => {
      for (;;) {
        // fetch reports a connection that is cut as a TypeError.
        const reply = await kind
          .change(++kind.begun)
          .catch((error) => (error instanceof TypeError ? undefined : Promise.reject(error)));
        if (!reply) return;
        expect([kind.name, reply.status]).toEqual([kind.name, 200]);
        acknowledged[index].push(kind.begun);
      }
    });
    // However slow the machine, each round has something of each kind to lose.
    await vi.waitUntil(() => acknowledged.every(({ length }) => length > 0), PATIENTLY);
    await setTimeout(lifetime);
    await server.kill();
    await Promise.all(running);

    server = await site.serve(port);
    for (const [index, kind] of tally.entries()) {
      for (const number of acknowledged[index]) expect(await kind.isThere(number), `${kind.name} ${number}`).toBe(true);
      await kind.isThere(kind.begun);
      kind.acknowledged += acknowledged[index].length;
    }
  }
  console.log(
    `${engine}: ${tally.map(({ name, acknowledged }) => `${acknowledged} × ${name}`).join(', ')} acknowledged`,
  );
});
