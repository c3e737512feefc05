import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SECOND } from '#contract/constants.ts';
import { restore } from '#server/kernel/backup/restore.ts';
import { openPlatform } from '#server/kernel/platform/open.ts';
import { MODULES } from '#server/modules/all.ts';
import type { Server } from '#server/server.ts';
import { Agent } from '../support/agent.ts';
import { authenticatorCode } from '../support/guest.ts';
import { scratchDatabase, scratchFolder } from '../support/scratch.ts';
import { filesUnder, releases, unpackStored } from './releases.ts';
import { CHUNK, type Keys, readEverything, serveAt, settingsWith, stillSignedIn } from './stored.ts';

// A data folder is SQLite, so PostgreSQL meets a release through its backup, which is loaded and then migrated.
const FORMS = process.env.TEST_DATABASE_URL ? ['backup'] : ['data folder', 'backup'];

interface Changes {
  /** Migrations move these tables and columns elsewhere. `moved.test.ts` follows what they held. */
  moved: string[];
  /** Fields of replies that no manual has shown, and that are gone. */
  dropped: string[];
  /** Permissions that are new. `moved.test.ts` checks which roles get them. */
  gained?: RegExp;
}

/** What has changed since each release. */
const CHANGES: Record<string, Changes> = {
  '1.0.0': {
    moved: [
      'ad_pings',
      'mail_queue',
      'served_chunks',
      'services.due_at',
      'file_uses.channel_id',
      'publications.content',
    ],
    dropped: ['undecodable'],
    gained: /^send_takeovers$|_campaigns$/,
  },
};

/** The two engines' averages differ in their last digits. */
const rounded = (value: unknown) => (typeof value === 'number' ? Number(value.toFixed(9)) : value);

describe.each(releases().flatMap((version) => FORMS.map((form) => [form, version])))(
  'the %s of %s',
  (form, version) => {
    const { moved = [], dropped = [], gained } = CHANGES[version] ?? {};
    const isFirst = version === '1.0.0';
    const folder = scratchFolder();
    const [dataFolder, backup] = [
      join(folder.path, form === 'backup' ? 'restored' : 'data'),
      join(folder.path, 'backup'),
    ];
    let database: Awaited<ReturnType<typeof scratchDatabase>>;
    let settings: ReturnType<typeof settingsWith>;
    let keys: Keys;
    let replies: object;

    beforeAll(async () => {
      unpackStored(version, folder.path);
      const expected = readFileSync(join(folder.path, 'expected.json'), 'utf8');
      ({ keys, replies } = JSON.parse(expected, (field, value) =>
        dropped.includes(field) ? undefined : rounded(value),
      ));
      database = await scratchDatabase();
      settings = settingsWith({ DATABASE_URL: database.url });
      if (form === 'backup') await restore(settings, dataFolder, backup);
    });
    afterAll(async () => {
      await database.remove();
      folder.remove();
    });

    // A migration that moves or rewrites a column says so here, and proves with the replies below that nothing was lost.
    test('opens with every value of every row, and every file', async () => {
      const { platform, close } = await openPlatform({ dataFolder, settings, now: () => keys.time }, MODULES, () => '');
      try {
        for (const file of filesUnder(join(backup, 'tables'))) {
          const table = file.split('.')[0];
          if (moved.includes(table)) continue;
          const lines = String(gunzipSync(readFileSync(join(backup, 'tables', file)))).split('\n');
          const before = lines.filter(Boolean).map((line) => JSON.parse(line));
          const { rows } = await sql`select * from ${sql.table(table)}`.execute(platform.db);
          const columns = Object.keys(before[0] ?? {}).filter((column) => !moved.includes(`${table}.${column}`));
          const sorted = (list: any[]) => list.map((row) => JSON.stringify(row, columns)).sort();
          // The files of a publication of 1.0.0 are held by its parts now. Its digest, which stays, vouches for its content.
          const own = (list: any[]) =>
            isFirst && table === 'file_uses' ? list.filter((row) => !(row.channel_id ?? row.part_id)) : list;
          expect(sorted(own(rows)), file).toEqual(sorted(own(before)));
          const heldFiles = (list: any[]) => new Set(list.map((row) => row.file_id));
          expect(heldFiles(rows), file).toEqual(heldFiles(before));
        }
        const files = filesUnder(join(backup, 'files'));
        expect(files.length).toBeGreaterThan(10);
        for (const key of files)
          expect((await platform.storage.read(key))?.equals(readFileSync(join(backup, 'files', key))), key).toBe(true);
      } finally {
        await close();
      }
    });

    describe('served', () => {
      let server: Server;
      beforeAll(async () => {
        server = await serveAt(keys.time, dataFolder, settings);
      });
      afterAll(() => server.close());

      test('answers an administrator who stayed signed in as it did then', async () => {
        const answers = JSON.stringify(await readEverything(server, stillSignedIn(server, keys)), (field, value) =>
          field === 'permissions' && Array.isArray(value) ? value.filter((name) => !gained?.test(name)) : value,
        );
        expect(JSON.parse(answers, (_, value) => rounded(value))).toMatchObject(replies);
      });

      test('knows its passwords, second factors and tokens', async () => {
        for (const code of [authenticatorCode(keys.authenticatorSecret, keys.time + 30 * SECOND), keys.recoveryCode]) {
          const viewer = await new Agent(server.url).signIn('viewer@example.com');
          expect((await viewer.get('/devices')).status).toBe(401);
          await viewer.post('/auth/twofa/submit', { code });
          expect((await viewer.get('/devices')).status).toBe(200);
        }
        const program = Object.assign(new Agent(server.url), { tokens: { token: keys.apiToken } });
        expect((await program.get('/devices')).status).toBe(200);
      });

      test.runIf(isFirst)('has each publication as its first revision, which can be restored as it was', async () => {
        const admin = stillSignedIn(server, keys);
        const { db } = server.platform;
        const stored = await db.selectFrom('publications').selectAll().executeTakeFirstOrThrow();
        const sources = () => db.selectFrom('channel_sources').selectAll().orderBy('key').execute();
        const [path, shown] = [`/channels/${stored.channel_id}`, await sources()];
        const { last_published, draft } = (await admin.get(path)).body.resource;
        const { resources } = (await admin.get(`${path}/revisions`)).body;
        expect(resources).toMatchObject([{ published_at: last_published, user_name: null, live: true }]);
        expect([draft, (await admin.get(`${path}/changes`)).body.resources]).toEqual([false, []]);

        const program = Object.assign(new Agent(server.url), { tokens: { token: keys.apiToken } });
        expect((await program.post(`${path}/publish`)).status).toBe(200);
        expect((await program.post(`${path}/revisions/${resources[0].id}/restore`)).body.resource.draft).toBe(false);
        const restored = await db.selectFrom('publications').selectAll().where('id', '=', stored.id).execute();
        expect([restored, await sources()]).toEqual([[stored], shown]);
      });

      test('gives its screen the publication and every file of it', async () => {
        const screen = Object.assign(new Agent(server.url, 'null'), { tokens: { token: keys.screenSecret } });
        const api = `${server.url}/player/api`;
        const { publication } = (await screen.post(`${api}/sync`, { platform: 'Test', width: 1, height: 1 })).body;
        const { media, fonts } = (await screen.get(`${api}/publications/${publication.digest}`)).body;
        const files = [...media.flatMap((item) => item.files), ...fonts];
        expect(files).toHaveLength(2);
        for (const { hash, size } of files) expect((await screen.get(`${api}/files/${hash}`)).body).toHaveLength(size);
      });

      describe.skipIf(isFirst)('with what came after 1.0.0', () => {
        test('gives its screen the running takeover and campaign', async () => {
          const screen = Object.assign(new Agent(server.url, 'null'), { tokens: { token: keys.screenSecret } });
          const api = `${server.url}/player/api`;
          const { body } = await screen.post(`${api}/sync`, { platform: 'Test', width: 1, height: 1 });
          expect([body.takeovers.length, body.campaigns.length]).toEqual([1, 1]);
          for (const { digest } of [...body.takeovers, ...body.campaigns])
            expect((await screen.get(`${api}/publications/${digest}`)).body.layouts).toHaveLength(1);
        });

        test('finishes the conversion and the publish of a customer that is restored', async () => {
          const reseller = await new Agent(server.url).signIn('reseller@example.com');
          expect((await reseller.post(`/childAccounts/${keys.deletedCustomer}/restore`)).status).toBe(200);
          expect((await reseller.post(`/reseller/login/${keys.deletedCustomer}`)).status).toBe(200);
          const screens = async () => (await reseller.get('/devices')).body.resources;
          await expect.poll(screens).toMatchObject([{ channel: expect.anything(), license: expect.anything() }]);
          expect((await reseller.get('/media')).body.resources).toMatchObject([{ status: 'ready' }]);
        });

        test('still serves the chunks of its build to a page that was left open', async () => {
          expect(await (await fetch(`${server.url}/${CHUNK.path}`)).text()).toBe(CHUNK.content);
        });
      });
    });
  },
);
