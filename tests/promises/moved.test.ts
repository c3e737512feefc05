import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'libsql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contract/constants.ts';
import { restore } from '#server/kernel/backup/restore.ts';
import { createKeys } from '#server/kernel/platform/secrets.ts';
import type { Server } from '#server/server.ts';
import { outboxOf } from '../support/mailbox.ts';
import { LOOPBACK_ALLOWED, outsideSite } from '../support/outside-site.ts';
import { scratchDatabase, scratchFolder } from '../support/scratch.ts';
import { unpackStored } from './releases.ts';
import { type Keys, serveAt, settingsWith, stillSignedIn } from './stored.ts';

// The recorded installation has nothing waiting, so rows are added to it as 1.0.0 wrote them, before it is upgraded.

type Rows = Record<string, Record<string, string | number | null>[]>;

const ROLES = [['edit_devices', 'publish_channels'], ['edit_devices'], ['publish_channels']].map((held, index) => ({
  ...{ id: 900 + index, account_id: 3, name: `${index}`, name_fold: `${index}`, name_sort: `${index}` },
  ...{ administrator: 0, permissions: JSON.stringify(held) },
}));

function addToDataFolder(folder: string, tables: Rows) {
  const db = new Sqlite(join(folder, 'placard.db'));
  for (const [table, rows] of Object.entries(tables))
    for (const row of rows) {
      const columns = Object.keys(row);
      db.prepare(`insert into ${table} (${columns}) values (${columns.map(() => '?')})`).run(Object.values(row));
    }
  db.close();
}

function addToBackup(folder: string, tables: Rows) {
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  for (const [table, rows] of Object.entries(tables)) {
    const [path, content] = [`tables/${table}.jsonl.gz`, gzipSync(rows.map((row) => JSON.stringify(row)).join('\n'))];
    writeFileSync(join(folder, path), content);
    manifest.contents[path] = createHash('sha256').update(content).digest('hex');
  }
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
}

describe.each(process.env.TEST_DATABASE_URL ? ['backup'] : ['data folder', 'backup'])('the %s of 1.0.0', (form) => {
  const folder = scratchFolder();
  const dataFolder = join(folder.path, form === 'backup' ? 'restored' : 'data');
  let site: Awaited<ReturnType<typeof outsideSite>>;
  let database: Awaited<ReturnType<typeof scratchDatabase>>;
  let server: Server;
  let keys: Keys;

  function waitingRows(): Rows {
    const { time } = keys;
    const { seal } = createKeys(readFileSync(join(folder.path, 'data/secret.key'), 'utf8'), () => time);
    const mail = (to: string) => seal('mail', { from: 'a@example.com', to, subject: 'Your code', text: '123456' });
    const ad = {
      account_id: 3,
      item_id: 1,
      device_id: 1,
      creative: 'c',
      trackers: null,
      offered_at: time,
      played_at: time,
    };
    const ping = { account_id: 3, tries: 1, created_at: time };
    return {
      mail_queue: [
        { id: 1, sealed: mail('due@example.com'), attempts: 0, due_at: time },
        { id: 2, sealed: mail('later@example.com'), attempts: 7, due_at: time + MINUTE },
      ],
      served_chunks: [
        { path: 'widgets/chunks/first-old.js', content: 'export default "ü";', expires_at: time + HOUR },
        { path: 'widgets/chunks/second-old.js', content: 'export default "я";', expires_at: time + HOUR },
      ],
      ads: [1, 2, 3].map((id) => ({ id, ...ad })),
      ad_pings: [
        { id: 1, ...ping, impression_of: 1, url: `${site.url}/track?due="a;b\\"`, due_at: time },
        { id: 2, ...ping, impression_of: null, url: `${site.url}/track?event`, due_at: time },
        { id: 3, ...ping, impression_of: 2, url: `${site.url}/track?later`, due_at: time + HOUR },
        { id: 4, ...ping, impression_of: 3, url: `${site.url}/track?lost`, due_at: null },
      ],
    };
  }

  beforeAll(async () => {
    site = await outsideSite();
    site.pages['/track'] = '';
    unpackStored('1.0.0', folder.path);
    ({ keys } = JSON.parse(readFileSync(join(folder.path, 'expected.json'), 'utf8')));
    database = await scratchDatabase();
    const settings = settingsWith({ DATABASE_URL: database.url, ...LOOPBACK_ALLOWED });
    if (form === 'backup') {
      addToBackup(join(folder.path, 'backup'), waitingRows());
      await restore(settings, dataFolder, join(folder.path, 'backup'));
    } else addToDataFolder(dataFolder, { ...waitingRows(), roles: ROLES });
    server = await serveAt(keys.time, dataFolder, settings);
  });
  afterAll(async () => {
    await server.close();
    site.close();
    await database.remove();
    folder.remove();
  });

  const queued = (name: string) =>
    server.platform.db.selectFrom('tasks').selectAll().where('name', '=', name).execute();

  test('has its waiting mail sent, each at its time', async () => {
    expect(await outboxOf(() => dataFolder).next('due@example.com')).toMatchObject({ code: '123456' });
    await expect.poll(() => queued('send-mail')).toMatchObject([{ attempts: 7, due_at: keys.time + MINUTE }]);
  });

  test('has its waiting ad pings sent, and none that was given up', async () => {
    await expect.poll(() => queued('send-ad-ping')).toMatchObject([{ attempts: 1, due_at: keys.time + HOUR }]);
    expect(site.requests.map(({ url }) => decodeURIComponent(url)).sort()).toEqual([
      '/track?due="a;b\\"',
      '/track?event',
    ]);
    const activity = await stillSignedIn(server, keys).get('/hivestack/1/activity');
    expect(activity.body).toMatchObject({ played: 3, waiting: 1, lost: 1 });
  });

  test('still serves the chunks of its build to a page that was left open', async () => {
    const chunk = async (name: string) => (await fetch(`${server.url}/widgets/chunks/${name}-old.js`)).text();
    expect([await chunk('first'), await chunk('second')]).toEqual(['export default "ü";', 'export default "я";']);
  });

  test.runIf(form === 'data folder')('gives takeovers and campaigns to the roles that could publish', async () => {
    const roles = await server.platform.db
      .selectFrom('roles')
      .selectAll()
      .where('id', '>=', 900)
      .orderBy('id')
      .execute();
    expect(roles.map(({ permissions }) => JSON.parse(permissions))).toEqual([
      ['edit_devices', 'publish_channels', 'send_takeovers', 'publish_campaigns'],
      ['edit_devices'],
      ['publish_channels', 'publish_campaigns'],
    ]);
  });

  test('keeps the time of its next poll', async () => {
    expect(await queued('poll-service')).toMatchObject([
      { key: '1', lane: 'polling', for_account: 3, due_at: keys.time + 5 * MINUTE, payload: '{"serviceId":1}' },
    ]);
  });
});
