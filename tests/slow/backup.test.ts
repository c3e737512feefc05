import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CONSOLE_COOKIE } from '#server/kernel/gate/cookies.ts';
import { hashToken } from '#server/kernel/platform/secrets.ts';
import { endSignIn } from '#server/modules/identity/auth/endings.ts';
import { IDLE_LIFETIME } from '#server/modules/identity/auth/sign-ins.ts';
import { storeSoon } from '#server/modules/identity/auth/unstored-sign-ins.ts';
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
      expect(restored.stdout).not.toContain('secret key');
    }
  },
);

test.each(ENGINES)('sign-ins that began beside a long change on SQLite are restored into %s', async (engine) => {
  const [source, target] = [await site('SQLite'), await site(engine)];
  await source.open((platform) => seed(platform, 1));
  await source.open(async (platform) => {
    const { db, now } = platform;
    const user = await db.selectFrom('users').selectAll().where('email', '=', 'admin@example.com').executeTakeFirst();
    const begin = async (secret) => {
      const times = { rotated_at: now(), expires_at: now() + IDLE_LIFETIME };
      const place = { origin: null, domain: null, browser_hash: null, brand: null, by_sign_on: 0 } as const;
      const { id, stored } = storeSoon(db, {
        account_id: user.account_id,
        user_id: user.id,
        secret_hash: hashToken(secret),
        ...times,
        ...place,
      });
      await stored;
      return id;
    };
    const [open, ended] = [await begin('open'), await begin('ended')];
    const code = {
      account_id: user.account_id,
      sign_in_id: open,
      code_hash: '',
      tries: 0,
      expires_at: now() + IDLE_LIFETIME,
    };
    await db.insertInto('mailed_codes').values(code).execute();
    await endSignIn(platform, 'address_changed', ended);
  });
  const backup = await source.backUp();

  expect((await target.cli(['restore', backup])).stderr).toBe('');
  expect(contentOf(await target.backUp())).toEqual(contentOf(backup));
  const agent = new Agent((await target.serve()).url);
  agent.cookies.set(CONSOLE_COOKIE, 'open');
  expect((await agent.get('/auth/status')).body.user.email).toBe('admin@example.com');
});

test("a backup refuses a key that is not the server's, and one that lacks files says so, also when it is restored", async () => {
  const [source, target] = [await site('SQLite'), await site('SQLite')];
  await source.open((platform) => seed(platform, 50));
  const backup = join(backups.path, 'lacking');
  expect((await source.cli(['backup', backup], { SECRET_KEY: 'k'.repeat(32) })).stderr).toMatch(/^No server has used/);
  rmSync(join(source.folder, 'files'), { recursive: true });
  writeFileSync(join(target.folder, 'secret.key'), 'o'.repeat(32));
  for (const run of [await source.cli(['backup', backup]), await target.cli(['restore', backup])])
    expect([run.exitCode(), run.stderr]).toEqual([1, expect.stringMatching(/\d+ files are damaged or missing/)]);
  expect(readdirSync(target.folder).filter((name) => name.startsWith('secret.key'))).toHaveLength(2);
});

test.each(ENGINES)('check, backup and restore name a damaged file of %s, and save the rest', async (engine) => {
  const store = engine === 'PostgreSQL' ? await startObjectStore() : undefined;
  if (store) onTestFinished(store.close);
  const [source, target] = [await site(engine, store && { S3_URL: store.url }), await site('SQLite')];
  await source.open((platform) => seed(platform, 1));
  const server = await source.serve();
  const content = publisher(await new Agent(server.url).signIn('admin@example.com'));
  await content.image('#123456');
  expect((await source.cli(['check'])).stdout).toMatch(/and 2 files. All is well/);
  const sound = await source.backUp();
  await server.stop();
  const key = await source.open(async ({ db, storage }) => {
    const { key } = await db.selectFrom('files').select('key').orderBy('id').executeTakeFirstOrThrow();
    await storage.write(key, (await storage.read(key)).subarray(1));
    return key;
  });

  const backup = join(backups.path, `damaged-${engine}`);
  const named = [1, expect.stringMatching(`Damaged: ${key}, of account \\d+ ".+", media item \\d+ "#123456.png"`)];
  for (const run of [
    await source.cli(['check']),
    await source.cli(['backup', backup]),
    await target.cli(['restore', backup]),
  ])
    expect([run.exitCode(), run.stderr]).toEqual(named);
  await publisher(await new Agent((await source.serve()).url).signIn('admin@example.com')).image('#123456');
  expect((await source.cli(['check'])).exitCode()).toBe(0);

  writeFileSync(join(sound, 'files', key), 'rotten');
  const other = await site('SQLite');
  const restored = await other.cli(['restore', sound]);
  expect([restored.exitCode(), restored.stderr]).toEqual(named);
  expect((await other.cli(['check'])).stderr).toMatch(/1 of 2 files/);
});

test('check finds a damaged page of the database', async () => {
  const source = await site('SQLite');
  await source.open((platform) => seed(platform, 1));
  const { rows } = await source.open(({ db }) =>
    sql<any>`select rootpage * page_size - page_size as start from sqlite_schema, pragma_page_size where name = 'tags'`.execute(
      db,
    ),
  );
  const file = join(source.folder, 'placard.db');
  writeFileSync(file, readFileSync(file).fill(7, rows[0].start, rows[0].start + 200));
  const run = await source.cli(['check']);
  expect([run.exitCode(), run.stderr]).toEqual([1, expect.stringMatching(/^The database is damaged/)]);
});

test('a database that is cut, or is none, is called damaged by every command', async () => {
  const source = await site('SQLite');
  await source.open((platform) => seed(platform, 1));
  const file = join(source.folder, 'placard.db');
  const whole = readFileSync(file);
  for (const [content, command] of [
    [whole.subarray(0, 8192), ['check']],
    [whole.subarray(0, 8192), ['serve', '--port', '0']],
    [Buffer.from(whole).fill(0, 0, 100), ['backup', join(backups.path, 'none')]],
  ] as const) {
    rmSync(`${file}-wal`, { force: true });
    writeFileSync(file, content);
    const run = await source.cli([...command]);
    expect([run.exitCode(), run.stderr]).toEqual([
      1,
      expect.stringMatching(/^The database is damaged: .*(malformed|not a database).*Restore the last backup/),
    ]);
  }
});

test('a backup that could not be restored says so', async () => {
  const source = await site('SQLite');
  await source.open((platform) => seed(platform, 1));
  const db = new Sqlite(join(source.folder, 'placard.db'));
  db.exec('pragma foreign_keys = off; delete from roles');
  db.close();
  const run = await source.cli(['backup', join(backups.path, 'orphans')]);
  expect([run.exitCode(), run.stderr]).toEqual([1, expect.stringMatching(/missing rows of roles.*Keep the earlier/s)]);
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
