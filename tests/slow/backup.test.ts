import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { ENGINES, type Engine, installation } from '../support/installation.ts';
import { freePorts, startObjectStore } from '../support/programs.ts';
import { publisher } from '../support/publishing.ts';
import { scratchFolder } from '../support/scratch.ts';
import { pairedScreen } from '../support/screen.ts';

const backups = scratchFolder();
let count = 0;
afterAll(backups.remove);

async function site(engine: Engine, settings?: Record<string, string>) {
  const made = await installation(engine, settings);
  onTestFinished(made.remove);
  return {
    ...made,
    async backUp() {
      const folder = join(backups.path, String(++count));
      expect((await made.cli(['backup', folder])).stderr).toBe('');
      return folder;
    },
  };
}

/** Every row and every file's hash, in an order that depends on no engine. */
function contentOf(folder: string) {
  const { contents } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const rowsIn = (path: string) =>
    String(gunzipSync(readFileSync(join(folder, path))))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.stringify(Object.entries(JSON.parse(line)).sort()))
      .sort();
  return Object.fromEntries(
    Object.entries(contents).map(([path, hash]) => [path, path.startsWith('tables/') ? rowsIn(path) : hash]),
  );
}

test.each(ENGINES)(
  'a backup of %s, taken under writes, restores whole into each engine, and screens carry on',
  async (engine) => {
    const [source, [port]] = [await site(engine), await freePorts(1)];
    await source.open((platform) => seed(platform, 60));
    const server = await source.serve(port);
    const admin = await new Agent(server.url).signIn('admin@example.com');
    const [content, screen] = [publisher(admin), await pairedScreen(admin, 'Größe «1» 😀')];
    const channel = await content.create('channels', { device_ids: [screen.id] });

    const gone = await content.create('groups', {});
    await admin.call('DELETE', `/groups/${gone}`);

    const publishNew = async () =>
      content.publish(channel, { layout_id: await content.fullScreen(await content.image(`#${1e5 + ++count}`)) });
    await publishNew();
    let taking = true;
    async function keepWriting() {
      while (taking) await publishNew();
    }
    const [backup] = await Promise.all([source.backUp().finally(() => (taking = false)), keepWriting()]);
    await server.stop();

    for (const into of ENGINES) {
      const store = into === 'PostgreSQL' && engine === 'SQLite' ? await startObjectStore() : undefined;
      if (store) onTestFinished(store.close);
      const target = await site(into, store && { S3_URL: store.url });
      expect((await target.cli(['restore', backup])).stderr).toBe('');
      expect(contentOf(await target.backUp())).toEqual(contentOf(backup));
      expect((await target.cli(['restore', backup])).stderr).toMatch(/^This database is in use/);

      const restored = await target.serve(port);
      const { name, publication } = (await screen.sync()).body;
      const get = (path: string) =>
        fetch(`${restored.url}/player/api${path}`, { headers: { authorization: `Bearer ${screen.secret}` } });
      const [file] = ((await (await get(`/publications/${publication.digest}`)).json()) as any).media[0].files;
      expect([name, (await (await get(`/files/${file.hash}`)).arrayBuffer()).byteLength]).toEqual([
        'Größe «1» 😀',
        file.size,
      ]);
      expect((await screen.socket()).admitted).toBe(true);
      expect(await content.create('groups', {}), 'no id is used twice').toBeGreaterThan(gone);
      await restored.stop();
      expect(restored.stdout).not.toContain('SECRET_KEY');
    }
  },
);

test("a backup refuses a key that is not the server's, and one that lacks files says so, also when it is restored", async () => {
  const [source, target] = [await site('SQLite'), await site('SQLite')];
  await source.open((platform) => seed(platform, 50));
  const backup = join(backups.path, 'lacking');
  expect((await source.cli(['backup', backup], { SECRET_KEY: 'k'.repeat(32) })).stderr).toMatch(/^No server has used/);
  rmSync(join(source.folder, 'files'), { recursive: true });
  writeFileSync(join(target.folder, 'secret.key'), 'o'.repeat(32));
  for (const run of [await source.cli(['backup', backup]), await target.cli(['restore', backup])])
    expect([run.exitCode(), run.stderr]).toEqual([1, expect.stringMatching(/^The backup lacks \d+ files/)]);
  expect(readdirSync(target.folder).filter((name) => name.startsWith('secret.key'))).toHaveLength(2);
});

test.runIf(ENGINES.length > 1)(
  'a restore into PostgreSQL refuses a running server, and a folder that holds SQLite',
  async () => {
    const [source, target] = [await site('SQLite'), await site('PostgreSQL')];
    await source.open((platform) => seed(platform, 1));
    const backup = await source.backUp();
    expect((await source.cli(['restore', backup], target.env)).stderr).toMatch(/holds a SQLite database/);
    await target.serve();
    expect((await target.cli(['restore', backup])).stderr).toMatch(/^A server is running/);
  },
);

test('a damaged backup, another key, and a database from a newer release are refused untouched', async () => {
  const [source, target] = [await site('SQLite'), await site('SQLite')];
  await source.open((platform) => seed(platform, 1));
  const backup = await source.backUp();
  expect((await source.cli(['backup', backup])).stderr).toMatch(/is not empty/);
  expect((await target.cli(['restore', backup], { SECRET_KEY: 'k'.repeat(32) })).stderr).toMatch(
    /^SECRET_KEY is not the backup's/,
  );
  writeFileSync(join(backup, 'tables/users.jsonl.gz'), 'x');
  expect((await target.cli(['restore', backup])).stderr).toMatch(/damaged: tables\/users/);
  expect((await target.cli(['backup', `${backup}-2`])).stderr).toMatch(/holds no database/);

  await source.open(async ({ db }) => sql`insert into kysely_migration values ('9999-future', '')`.execute(db));
  const stored = () => readFileSync(join(source.folder, 'placard.db'));
  expect((await source.cli(['serve', '--port', '0'])).stderr).toMatch(
    /^The database is from a newer release \(it has 9999-future\)/,
  );
  const before = stored();
  await source.cli(['serve', '--port', '0']);
  expect(stored().equals(before)).toBe(true);
});
