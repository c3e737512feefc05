import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { issueLicenses } from '#server/modules/tenancy/index.ts';
import { eraseAccount } from '#server/modules/tenancy/offboarding/erasure.ts';
import { adServer } from '../support/ad-server.ts';
import type { Agent } from '../support/agent.ts';
import { squaresFont } from '../support/font-file.ts';
import { done, furnishedCustomer, SECRET } from '../support/furnished-customer.ts';
import { outboxOf } from '../support/mailbox.ts';
import { LOOPBACK_ALLOWED } from '../support/outside-site.ts';
import { accept, colleague, named } from '../support/people.ts';
import { holding, portalOf } from '../support/portal.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ env: LOOPBACK_ALLOWED });
const outbox = outboxOf(() => world.folder.path);
const site = await adServer();
afterAll(site.close);

let reseller: Agent;
beforeAll(async () => {
  reseller = await world.as('reseller');
  const stock = { count: 40, type: 'standard' as const, additional: ['analytics' as const], validUntil: null };
  await issueLicenses(world.server.platform, await world.accountOf('reseller'), stock);
});

const furnish = (name: string) => furnishedCustomer(world, { reseller, outbox, site }, name);
type Customer = Awaited<ReturnType<typeof furnish>>;
const remove = (id: number, by = reseller) => by.call('DELETE', `/childAccounts/${id}`);
const restore = (id: number, by = reseller) => by.post(`/childAccounts/${id}/restore`);
const overview = () => done(reseller.get('/reseller/overview'));
const refusal = ({ status, body }) => [status, body.code];
const iso = (time: number) => new Date(time).toISOString();

async function plainCustomer(by: Agent, name: string, fields: object = {}) {
  const email = `boss@${name}.example`;
  const { id } = (await done(by.post('/childAccounts', { company_name: name, ...named(email), ...fields }))).resource;
  return { id, email, admin: await accept(world.url, outbox, email) };
}

function filesBelow(folder: string) {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => relative(folder, join(parentPath, name))).sort();
}

/** With a library that shares no code with the one that packs. */
function unpacked(zip: Buffer): Record<string, Buffer> {
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

describe('exporting', () => {
  let customer: Customer;
  beforeAll(async () => {
    customer = await furnish('quince');
  }, 60_000);

  test('the ZIP holds every record as the API shows it, and the files under their names', async () => {
    const { id, admin, media_id, pdf, trashed, font, screen } = customer;
    const reply = await reseller.get(`/childAccounts/${id}/export`);
    expect(reply.headers.get('content-disposition')).toMatch(/^attachment; filename="account-\d+-[\d-]{10}\.zip"$/);
    const files = unpacked(reply.body);
    const records = (name: string) => JSON.parse(String(files[`records/${name}.json`]));
    expect(String(files['README.txt'])).toContain('quince Ltd');

    const sections = [
      'playlists',
      'layouts',
      'channels',
      'templates',
      'users',
      'roles',
      'groups',
      'alerts',
      'licenses',
    ];
    for (const section of [...sections, 'campaigns', 'takeoverMessages', 'services', 'accountTags', ...PLUGINS]) {
      const { resources } = await done(admin.get(`/${section}`, { sort: 'id', direction: 'asc' }));
      expect([section, resources.length > 0, records(section)]).toEqual([section, true, resources]);
    }
    const { thumbnail, ...media } = (await done(admin.get(`/media/${media_id}`))).resource;
    expect(records('media')).toEqual([media, expect.objectContaining({ id: pdf, pages: 2 })]);
    expect(records('devices')).toHaveLength(4);
    expect(records('webhooks')).toMatchObject([{ url: new URL(site.url).host }]);
    expect(records('trash/media')).toMatchObject([{ id: trashed, name: 'nul.png' }]);
    expect(records('form_answers')).toMatchObject([{ entries: [{ label: 'Remark', given: ['Thanks, quince'] }] }]);
    expect(records('meetings')).toMatchObject([{ title: 'quince' }]);
    expect(records('plays/media')).toMatchObject([
      { device_id: screen.id, item_id: media_id, name: 'quince', plays: 1 },
    ]);
    expect(records('plays/devices')).toMatchObject([{ device_id: screen.id, plays: 1, duration: 1000 }]);
    expect(records('devices')[0].fields).toEqual({ store: 'quince' });
    expect([records('approvals'), records('takeovers'), records('house_style')]).toMatchObject([
      [{ note: 'quince', status: 'pending' }],
      [{ screens: 1, ended_at: null }],
      { logo_id: media_id },
    ]);
    for (const name of ['folders', 'lists', 'directory_groups', 'device_fields'])
      expect(records(name)).toMatchObject([{ name: 'quince' }]);
    expect([records('account').id, records('defaults').volume, records('origins')]).toEqual([
      id,
      30,
      [customer.origin],
    ]);

    const stored = Object.keys(files).filter((path) => /^files\/(media|fonts)/.test(path));
    expect(stored.toSorted()).toEqual(
      [
        `files/fonts/${font}/Squares.ttf`,
        `files/media/${media_id}/quince menü.png`,
        `files/media/${pdf}/001 quince.pdf.webp`,
        `files/media/${pdf}/002 quince.pdf.webp`,
        `files/media/${pdf}/original/quince.pdf`,
        `files/media/${trashed}/_nul.png`,
      ].sort(),
    );
    const { body: served } = await admin.get(world.url + thumbnail);
    expect(files[`files/media/${media_id}/quince menü.png`]).not.toEqual(served);
    expect(files[`files/media/${media_id}/quince menü.png`].subarray(-40)).toEqual(customer.picture.subarray(-40));
    expect(files[`files/fonts/${font}/Squares.ttf`]).toEqual(squaresFont());
    expect(Object.keys(files).filter((path) => path.startsWith('files/brand/'))).toHaveLength(1);
    const bytes = stored.reduce((sum, path) => sum + files[path].length, 0);
    expect(await done(reseller.get(`/childAccounts/${id}/export/size`))).toEqual({ files: 6, bytes });

    const text = Object.values(files).join('\n');
    for (const secret of [
      SECRET,
      customer.token,
      customer.signingSecret,
      screen.secret,
      '$argon2',
      thumbnail,
      'screenshots/',
      'Copper Kettle',
    ])
      expect(text, secret).not.toContain(secret);
    for (const log of [admin, reseller]) {
      const { resources } = await done(log.get('/audit', { filter: 'verb eq export' }));
      expect(resources).toMatchObject([{ subject: 'quince Ltd', user_email: 'reseller@example.com' }]);
    }
  });

  test('lists longer than a page are whole, and a file that is lost is named', async () => {
    const { id, admin } = await plainCustomer(reseller, 'long');
    const terms = { count: 600, type: 'trial' as const, additional: [], validUntil: null };
    await issueLicenses(world.server.platform, id, terms);
    const days = Array.from({ length: 2100 }, (_, n) => ({
      account_id: id,
      device_id: 1 + (n % 7),
      day: Math.floor(n / 7),
      plays: 1,
      duration: 1,
    }));
    await world.db
      .insertInto('device_days')
      .values(days.map((day) => ({ ...day, online: 0, watched: 0 })))
      .execute();
    await world.db
      .insertInto('content_days')
      .values(days.map((day) => ({ ...day, section: 'media' as const, item_id: 1 })))
      .execute();
    const form = new FormData();
    form.set('file', new Blob([customer.picture]), 'lost.png');
    const media = (await done(admin.post('/media/upload', form))).resource.id;
    rmSync(join(world.folder.path, 'files', 'media', String(id)), { recursive: true });

    const files = unpacked(await done(admin.get('/account/export')));
    const counts = ['licenses', 'plays/devices', 'plays/media'].map(
      (name) => new Set(JSON.parse(String(files[`records/${name}.json`])).map((record) => JSON.stringify(record))).size,
    );
    expect(counts).toEqual([600, 2100, 2100]);
    expect(String(files['MISSING.txt'])).toContain(`files/media/${media}/lost.png`);
  });

  test('a link gives it once, within a minute, and only while its maker may export', async () => {
    const { id, admin } = customer;
    const path = `/childAccounts/${id}/export/link`;
    const link = async (agent = reseller) => world.url + (await done(agent.post(path))).url;
    const statusOf = async (url: string) => (await fetch(url)).status;

    const first = await link();
    const files = unpacked(Buffer.from(await (await fetch(first)).arrayBuffer()));
    expect(JSON.parse(String(files['records/devices.json']))).toHaveLength((await admin.get('/devices')).body.total);
    for (const url of [first, `${first}=`, `${first}x`]) expect(await statusOf(url)).toBe(404);

    const late = await link();
    world.pass(61_000);
    expect(await statusOf(late)).toBe(404);

    const leaver = await world.as('reseller');
    const [signedOut, withheld] = [await link(leaver), await link()];
    await done(leaver.post('/auth/logout'));
    expect(await statusOf(signedOut)).toBe(404);
    await done(admin.call('PUT', '/account/security', { reseller_access: false }));
    expect(await statusOf(withheld)).toBe(403);
    expect(refusal(await reseller.post(path))).toEqual([403, 'access_withheld']);
    await done(admin.call('PUT', '/account/security', { reseller_access: true }));
  });

  test('it is for administrators, needs access, and is limited', async () => {
    const { id, admin } = customer;
    const path = `/childAccounts/${id}/export`;
    const [clerk, manager] = [
      await colleague(admin, outbox, ['edit_settings']),
      await colleague(reseller, outbox, ['manage_accounts']),
    ];
    expect(refusal(await clerk.get('/account/export'))).toEqual([403, 'export_administrators_only']);
    expect(refusal(await manager.get(path))).toEqual([403, 'export_administrators_only']);

    await done(admin.call('PUT', '/account/security', { reseller_access: false }));
    for (const asked of [path, `${path}/size`])
      expect(refusal(await reseller.get(asked))).toEqual([403, 'access_withheld']);
    await done(admin.call('PUT', '/account/security', { reseller_access: true }));

    for (let count = 0; count < RATES.exportsPerAccount.max; count++) {
      await done(admin.get('/account/export/size'));
      await done(admin.get('/account/export'));
    }
    for (const asked of ['/account/export/size', '/account/export']) expect((await admin.get(asked)).status).toBe(429);
    await done(reseller.call('PUT', `/childAccounts/${id}`, { status: 0 }));
    expect((await reseller.get(path)).status).toBe(200);
  });
});

describe('deleting', () => {
  test('nothing of the account acts until it is restored, and then its screens play again', async () => {
    const customer = await furnish('medlar');
    const { id, admin, email, screen } = customer;
    const portal = await portalOf(reseller);
    const vouch = () =>
      portal.vouch(
        { external_id: 'c_medlar' },
        { external_id: 'u', ...named('sam@medlar.example'), role: 'Administrator' },
      );
    const widgets = holding(world.url, (await done(vouch())).token, 'https://portal.example.com');
    const visitor = await world.as('reseller');
    await done(visitor.post(`/reseller/login/${id}`));
    const [before, playing, socket] = [await overview(), await done(screen.sync()), await screen.socket()];
    const polls = () => site.requests.filter(({ url }) => url.startsWith(customer.feed)).length;
    const waysIn = async () => ({
      login: (await world.agent().login(email)).body.code,
      token: (await holding(world.url, customer.token).get('/devices')).status,
      scim: (await customer.scim.get('/Users')).status,
      inside: (await portal.inside(id).get('/devices')).body.code,
      minting: (await vouch()).body.code,
      origin: (await world.agent(customer.origin).get('/auth/status')).body.code,
      signOn: (await world.agent().get('/auth/sso/names/medlar')).status,
      brand: JSON.stringify((await world.agent().get(`/auth/status/${customer.brand}`)).body).includes('medlar'),
      pages: await Promise.all(customer.pages.map(async (url) => (await fetch(url)).status)),
    });
    const open = await waysIn();
    expect(open).toEqual({ token: 200, scim: 200, signOn: 200, brand: true, pages: [200, 200] });

    const hinted = socket.next('changed');
    const deleted = { id, company_name: 'medlar Ltd', freed_licenses: 6, purge_at: iso(world.now() + 30 * DAY) };
    expect((await done(remove(id))).resource).toMatchObject(deleted);
    await hinted;
    expect(await waysIn()).toEqual({
      ...{ login: 'account_deleted', token: 401, scim: 401, inside: 'customer_deleted', minting: 'customer_deleted' },
      ...{ origin: 'origin_not_allowed', signOn: 404, brand: false, pages: [404, 404] },
    });
    expect((await vouch()).body.message).toContain(`POST /childAccounts/${id}/restore`);
    expect(await done(screen.sync())).toMatchObject({
      licensed: false,
      publication: null,
      branding: { uuid: world.brand },
    });
    expect(JSON.stringify(await done(visitor.get('/auth/status')))).toContain(
      '{"company_name":"medlar Ltd","reason":"deleted"}',
    );
    expect(await overview()).toMatchObject({
      stock: before.stock + 6,
      customers: { accounts: before.customers.accounts - 1, devices: before.customers.devices - 4 },
    });
    expect((await done(reseller.get('/childAccounts', { search: 'medlar' }))).total).toBe(0);
    expect(
      (await done(reseller.get('/trash/childAccounts', { filter: 'external_id eq c_medlar' }))).resources,
    ).toMatchObject([deleted]);
    for (const reply of [await remove(id), await reseller.call('PUT', `/childAccounts/${id}`, { status: 1 })])
      expect(reply.status).toBe(404);
    const twin = { company_name: 'Twin', external_id: 'c_medlar', ...named('twin@example.org') };
    expect(refusal(await reseller.post('/childAccounts', twin))).toEqual([409, 'customer_deleted']);

    const [polled, mails] = [polls(), filesBelow(join(world.folder.path, 'outbox')).length];
    await done(world.agent().post('/auth/password/remind', { email }));
    await vi.waitUntil(
      () => world.db.selectFrom('password_resets').select('id').where('account_id', '=', id).executeTakeFirst(),
      10_000,
    );
    world.pass(2 * HOUR);
    await world.finishTasks();
    expect([polls(), filesBelow(join(world.folder.path, 'outbox')).length]).toEqual([polled, mails]);

    const silent = world.db
      .selectFrom('devices')
      .select('id')
      .where('account_id', '=', id)
      .where('id', '!=', screen.id);
    await vi.waitUntil(async () => !(await silent.where('online', '=', 1).executeTakeFirst()), 10_000);
    const told = world.db.selectFrom('public_events').select('type').where('about_account', '=', id);
    expect(await told.orderBy('id', 'desc').executeTakeFirst()).toEqual({ type: 'customer.deleted' });

    expect(await done(restore(id))).toMatchObject({ missing_licenses: 0, resource: { status: 1, licenses: 6 } });
    expect((await restore(id)).status).toBe(404);
    expect(await done(screen.sync())).toMatchObject({ licensed: true, publication: playing.publication });
    expect(await waysIn()).toEqual(open);
    for (const ended of [admin, widgets]) expect((await ended.get('/devices')).status).toBe(401);
    expect((await overview()).stock).toBe(before.stock);
    await world.finishTasks();
    expect(polls()).toBe(polled + 1);
  }, 60_000);

  test('a reseller goes only after its customers, and comes back before them', async () => {
    const middle = await plainCustomer(reseller, 'middle', { reseller: true });
    const below = await plainCustomer(middle.admin, 'below');
    expect((await remove(middle.id)).body).toMatchObject({
      code: 'has_customers',
      message: expect.stringContaining('(1)'),
    });
    await done(reseller.call('PUT', `/childAccounts/${below.id}`, { status: 0 }));
    const demote = async () =>
      (await reseller.call('PUT', `/childAccounts/${middle.id}`, { reseller: false })).body.errors.reseller[0];
    expect(await demote()).toContain('still has customers');
    await done(remove(below.id));
    expect(await demote()).toContain('deleted customers');
    await done(remove(middle.id));
    expect(refusal(await restore(below.id))).toEqual([409, 'reseller_deleted']);
    expect((await done(restore(middle.id))).resource.status).toBe(1);
    expect((await done(restore(below.id))).resource.status).toBe(0);
  });

  test('a restored customer gets its own term back, on the same screens, as far as the stock goes', async () => {
    const seller = await plainCustomer(reseller, 'seller', { reseller: true });
    await done(reseller.post(`/childAccounts/${seller.id}/licenses`, { count: 3 }));
    const [buyer, rival] = [await plainCustomer(seller.admin, 'buyer'), await plainCustomer(seller.admin, 'rival')];
    const valid_until = iso(world.now() + 90 * DAY);
    await done(seller.admin.post(`/childAccounts/${buyer.id}/licenses`, { count: 3, valid_until }));
    const screen = await pairedScreen(buyer.admin);

    // From two tabs, and by the reseller above, whose stock they are not.
    const replies = await Promise.all([remove(buyer.id), remove(buyer.id)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect((await done(seller.admin.get('/reseller/overview'))).lots).toMatchObject([{ count: 3, valid_until: null }]);
    await done(seller.admin.post(`/childAccounts/${rival.id}/licenses`, { count: 2 }));
    expect((await done(restore(buyer.id, seller.admin))).missing_licenses).toBe(2);
    expect((await done(seller.admin.get(`/childAccounts/${buyer.id}/licenses`))).resources).toMatchObject([
      { count: 1, free: 0, valid_until },
    ]);
    expect((await done(screen.sync())).licensed).toBe(true);
  });

  test("the owner's customer has its licences retired, and issued again", async () => {
    const { password_hash } = await world.db
      .selectFrom('users')
      .selectAll()
      .where('email', '=', 'admin@example.com')
      .executeTakeFirstOrThrow();
    await world.db.updateTable('users').set({ password_hash }).where('email', '=', 'owner@example.com').execute();
    const owner = await world.as('owner');
    const { id, admin } = await plainCustomer(owner, 'direct');
    await done(owner.post(`/childAccounts/${id}/licenses`, { count: 2, additional: ['analytics'] }));
    await pairedScreen(admin);
    await done(remove(id, owner));
    expect((await restore(id)).status).toBe(404);
    await done(restore(id, owner));
    expect((await done(owner.get(`/childAccounts/${id}/licenses`))).resources).toMatchObject([
      { count: 2, free: 1, additional: ['analytics'], valid_until: null },
    ]);
  });
});

describe('erasing', () => {
  /** Every row of every table, as text. */
  async function allRows() {
    const rows = new Map<string, any[]>();
    for (const { name } of await world.db.introspection.getTables())
      rows.set(
        name,
        await world.db
          .selectFrom(name as 'users')
          .selectAll()
          .execute(),
      );
    return rows;
  }
  /** The browser build is stored in the background, and is no account's. */
  const storedFiles = () => filesBelow(join(world.folder.path, 'files')).filter((key) => !key.startsWith('builds/'));

  async function later(time: number) {
    world.pass(time);
    await world.restart();
    await world.finishTasks();
    reseller = await world.as('reseller');
  }

  test('after 30 days, no table and no stored file holds anything of the account but its usage and the record of its deletion', async () => {
    const [rowsBefore, filesBefore] = [await allRows(), storedFiles()];
    site.pages['/billing'] = '';
    await done(
      reseller.post('/webhooks', {
        url: `${site.url}/billing`,
        events: ['customer.created', 'user.created'],
        include_customers: true,
      }),
    );
    const customer = await furnish('sorbus');
    const { id, admin, screen } = customer;
    const portal = await portalOf(reseller);
    await done(
      portal.vouch(
        { external_id: 'c_sorbus' },
        { external_id: 'u', ...named('sam@sorbus.example'), role: 'Administrator' },
      ),
    );
    await done(portal.inside(id).post('/playlists', { name: 'By the portal for sorbus' }));
    await done(reseller.call('PUT', `/childAccounts/${id}`, { company_name: 'sorbus plc' }));
    await done(reseller.get(`/childAccounts/${id}/export`));
    const visitor = await world.as('reseller');
    await done(visitor.post(`/reseller/login/${id}`));
    await done(visitor.post('/playlists', { name: 'By a visitor of sorbus' }));
    // More than one batch.
    const plays = Array.from({ length: 2500 }, (_, zone) => ({
      account_id: id,
      device_id: screen.id,
      started_at: world.now(),
      zone: zone + 1,
      duration: 1,
      media_id: 1,
      media_name: 'sorbus',
      layout_id: 1,
      layout_name: '',
    }));
    await world.db.insertInto('plays').values(plays).execute();
    const own = await allRows();
    const [devices, ownFiles] = [
      own.get('devices').filter((row) => row.account_id === id),
      storedFiles().filter((key) => !filesBefore.includes(key)),
    ];
    expect(new Set(ownFiles.map((key) => key.split('/')[0]))).toEqual(new Set(['ads', 'logs', 'media', 'screenshots']));

    // Its former customer keeps a copy of its template, with a picture and a font.
    const heir = await plainCustomer(admin, 'heir');
    await done(heir.admin.post(`/templates/${customer.template}/layouts`, { name: 'Ours' }));
    await done(
      reseller.call('PUT', `/childAccounts/${heir.id}`, { parent_account: await world.accountOf('reseller') }),
    );

    // The server's owner has decided on its domain.
    const password_hash = world.db.selectFrom('users').select('password_hash').where('email', '=', 'admin@example.com');
    await world.db.updateTable('users').set({ password_hash }).where('email', '=', 'owner@example.com').execute();
    const [domain] = (await done(admin.get('/brand/domains'))).resources;
    await done((await world.as('owner')).post(`/domains/${domain.id}/approve`));
    await outbox.next('boss@sorbus.example');

    await done(remove(id));
    await later(30 * DAY - MINUTE);
    expect(storedFiles()).toEqual(expect.arrayContaining(ownFiles.filter((key) => key.startsWith('media/'))));
    expect((await done(reseller.get(`/trash/childAccounts/${id}`))).resource.company_name).toBe('sorbus plc');
    // The visitor's sign-in has been in use all the while.
    await world.db
      .updateTable('sign_ins')
      .set({ ended_visit: JSON.stringify({ id, company_name: 'sorbus plc', reason: 'deleted' }) })
      .execute();

    // The storage fails once in the middle, and then two attempts run at once.
    world.pass(MINUTE);
    const { platform } = world.server;
    const { remove: removeFile } = platform.storage;
    let removals = 0;
    const failing = vi
      .spyOn(platform.storage, 'remove')
      .mockImplementation((key) => (++removals === 4 ? Promise.reject(new Error('Down')) : removeFile(key)));
    await world.finishTasks();
    failing.mockRestore();
    expect(await world.db.selectFrom('accounts').select('erasing').where('id', '=', id).execute()).toEqual([
      { erasing: 1 },
    ]);
    expect((await restore(id)).status).toBe(404);
    world.pass(MINUTE);
    const again = eraseAccount.run(
      platform,
      { id },
      { taskId: 0, interrupted: true, signal: new AbortController().signal },
    );
    await Promise.all([again, world.finishTasks()]);
    await later(MINUTE);

    const left: string[] = [];
    const after = await allRows();
    for (const [table, rows] of after)
      for (const row of rows) {
        const byId = ['account_id', 'for_account', 'about_account', 'visiting_id', 'parent_id'].some(
          (column) => table !== 'folders' && row[column] === id,
        );
        const byDevice = devices.some((device) => row.device_id === device.id);
        // The heir's copies bear the names that the template gave them.
        const copied = row.account_id === heir.id && (table !== 'audit' || row.area === 'media');
        if (
          byId ||
          byDevice ||
          (table === 'accounts' && row.id === id) ||
          (!copied && /sorbus/i.test(JSON.stringify(row)))
        )
          left.push(`${table} ${row.verb ?? row.type ?? row.customer_id ?? JSON.stringify(row)}`);
      }
    expect(left.sort()).toEqual(['audit delete', `usage_periods ${id}`]);
    // Tables with no account's id, whose rows hang on other rows.
    for (const table of [
      'taggings',
      'font_uses',
      'directory_members',
      'alert_users',
      'channel_sources',
      'device_values',
      'takeover_devices',
      'ad_units',
      'trashed_devices',
      'device_files',
      'ad_creatives',
    ]) {
      const earlier = new Set(rowsBefore.get(table).map((row) => JSON.stringify(row)));
      const added = own
        .get(table)
        .map((row) => JSON.stringify(row))
        .filter((row) => !earlier.has(row));
      expect([table, added.length > 0, after.get(table).filter((row) => added.includes(JSON.stringify(row)))]).toEqual([
        table,
        true,
        [],
      ]);
    }
    expect(storedFiles().filter((key) => ownFiles.includes(key))).toEqual([]);

    expect((await screen.at(world.url).sync()).status).toBe(401);
    const kept = unpacked(await done(reseller.get(`/childAccounts/${heir.id}/export`)));
    expect(
      Object.keys(kept)
        .filter((path) => !path.startsWith('records/'))
        .sort(),
    ).toEqual([
      'README.txt',
      expect.stringMatching(/^files\/fonts\/\d+\/Squares\.ttf$/),
      expect.stringMatching(/^files\/media\/\d+\/sorbus menü\.png$/),
    ]);
    const anew = await plainCustomer(reseller, 'sorbus', { external_id: 'c_sorbus' });
    expect(anew.id).not.toBe(id);
  }, 90_000);

  test('the 30 days count from the last deletion, and a reseller is erased with its deleted customers', async () => {
    const exists = async (...ids: number[]) =>
      (await world.db.selectFrom('accounts').select('id').where('id', 'in', ids).execute()).length;
    const upper = await plainCustomer(reseller, 'upper', { reseller: true });
    const lower = await plainCustomer(upper.admin, 'lower');
    await done(remove(lower.id));
    await later(20 * DAY);
    await done(restore(lower.id));
    for (const { id } of [lower, upper]) await done(remove(id));
    await later(20 * DAY);
    expect(await exists(upper.id, lower.id)).toBe(2);
    await later(10 * DAY);
    await later(MINUTE);
    expect(await exists(upper.id, lower.id)).toBe(0);
  }, 30_000);
});
