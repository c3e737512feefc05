import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { HOUR, MEGABYTE } from '#contract/constants.ts';
import { FORM_LIMITS, RATES } from '#contract/limits.ts';
import type { Agent } from '../support/agent.ts';
import { screenShowing } from '../support/plugins.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { rowsOf } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const env: Record<string, string> = {};
const world = useServer({ env });
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const RATING = { type: 'rating', label: 'Stars', required: true };
const REMARK = { type: 'text', label: '=Remark' };
const create = (fields = {}) => publisher(admin).create('forms', { questions: [RATING, REMARK], ...fields });
const change = (id: number, fields: object) => publisher(admin).change('forms', id, fields);
const answers = async (id: number) => (await admin.get(`/forms/${id}/answers`)).body;
const addressOf = async (id: number) => (await admin.get(`/forms/${id}`)).body.resource.phone_url;

async function phoneAt(url: string) {
  const response = await fetch(url);
  const page = await response.text();
  const hidden = Object.fromEntries([...page.matchAll(/name="(uid|edition)" value="(.*?)"/g)].map(([, ...at]) => at));
  const send = (fields: object) =>
    fetch(url, { method: 'POST', redirect: 'manual', body: new URLSearchParams({ ...hidden, ...fields }) });
  return { response, page, send };
}

test("a screen's late answer counts once, under the questions that were asked, and exports as text", async () => {
  const id = await create();
  const screen = await screenShowing(admin, 'forms', id);
  const answer = async (given: string[][]) => ({
    uid: randomUUID(),
    edition: (await screen.source()).edition,
    answered_at: world.now() + HOUR,
    given,
  });
  const early = await answer([['4'], ['=1+1']]);
  await change(id, { questions: [{ type: 'consent', label: 'News?' }, RATING] });
  for (const body of [early, early, await answer([['yes'], ['2']])])
    expect((await screen.act('answer', body)).status).toBe(200);
  expect((await screen.act('answer', await answer([[], ['9']]))).body.errors).toHaveProperty(['given.1']);

  const { resources, total } = await answers(id);
  expect([total, Date.parse(resources[1].answered_at)]).toEqual([2, world.now()]);
  expect(resources[1].entries).toMatchObject([{ given: ['4'] }, { label: '=Remark', given: ['=1+1'] }]);
  const exported = async (format: string) => (await admin.get(`/forms/${id}/export`, { format })).body;
  expect(rowsOf(await exported('xlsx')).map((row) => row.slice(2, 5).filter(Boolean))).toEqual([
    ['News?', 'Stars', '=Remark'],
    [4, '=1+1'],
    ['Yes', 2],
  ]);
  expect(String(await exported('csv'))).toContain(`,4,"'=1+1"`);

  await admin.call('DELETE', `/forms/${id}/answers/${resources[0].id}`);
  expect((await answers(id)).total).toBe(1);
  await admin.call('DELETE', `/forms/${id}/answers`);
  expect((await answers(id)).total).toBe(0);
});

test("another account's screen cannot answer, and one's own can after the form is trashed", async () => {
  const id = await create();
  const screen = await screenShowing(admin, 'forms', id);
  const body = { uid: randomUUID(), edition: (await screen.source()).edition, answered_at: 1, given: [['5']] };
  const stranger = await pairedScreen(await world.as('other'));
  expect((await stranger.post(`/forms/${id}/answer`, stranger.secret, body)).status).toBe(404);
  const url = await addressOf(id);
  await admin.call('DELETE', `/forms/${id}`);
  expect([(await screen.act('answer', body)).status, (await fetch(url)).status]).toEqual([200, 404]);
});

test("a phone's page is branded and small, keeps text as text, and counts a double send once", async () => {
  const id = await create({ title: '<script>', questions: [RATING, { type: 'email', label: '"><img>' }] });
  const { response, page, send } = await phoneAt(await addressOf(id));
  const brand = await world.db.selectFrom('brands').selectAll().executeTakeFirstOrThrow();
  expect(page).toContain(brand.primary_colour);
  expect(page.length).toBeLessThan(5000);
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");

  const refused = await send({ q0: '3', q1: '"><script>' });
  const again = await refused.text();
  expect([refused.status, again]).toEqual([400, expect.stringContaining('Enter an address')]);
  expect(page + again).not.toMatch(/<script|<img>/);

  await change(id, { questions: [REMARK] });
  for (const _ of [1, 2]) expect((await send({ q0: '3', q1: 'a\0@example.org' })).status).toBe(303);
  expect((await answers(id)).resources).toMatchObject([
    { device_name: null, entries: [{ given: ['3'] }, { given: ['a@example.org'] }] },
  ]);
});

test('deleting all that was shown spares an answer that has arrived since', async () => {
  const id = await create();
  const answer = async (q0: string) => (await phoneAt(await addressOf(id))).send({ q0 });
  await answer('1');
  const { last_id } = await answers(id);
  await answer('2');
  await admin.call('DELETE', `/forms/${id}/answers?up_to=${last_id}`);
  expect((await answers(id)).resources).toMatchObject([{ entries: [{ given: ['2'] }, {}] }]);
});

test('numbers are exported as they were typed', async () => {
  const questions = [{ type: 'number', label: 'How many?' }];
  const id = await create({ questions });
  const typed = ['1,000', '1.000', '07700900123', '4.50', '12'];
  for (const q0 of typed) await (await phoneAt(await addressOf(id))).send({ q0 });
  const rows = rowsOf((await admin.get(`/forms/${id}/export`)).body);
  expect(rows.slice(1).map((row) => row[2])).toEqual([...typed.slice(0, -1), 12]);
});

test("a phone's correction replaces its answer, and a phone number is kept whole", async () => {
  const id = await create({ questions: [{ type: 'phone', label: 'Number' }] });
  const { page, send } = await phoneAt(await addressOf(id));
  expect(page).toContain('type="tel"');
  expect((await send({ q0: 'soon' })).status).toBe(400);
  await send({ q0: '07700 900000' });
  await send({ q0: '+44 7700 900123' });
  expect((await answers(id)).resources).toMatchObject([{ entries: [{ given: ['+44 7700 900123'] }] }]);
});

test("only a form's present address opens it, and only while the account has the plugin", async () => {
  const [id, otherId] = [await create(), await create()];
  const old = await addressOf(id);
  expect((await change(id, { phones: false })).phone_url).toBeNull();
  await expect(change(id, { phones: true, token: 'chosen' })).rejects.toThrow('token: There is no such field');
  const { phone_url } = await change(id, { phones: true });
  const statuses = (...urls: string[]) => Promise.all(urls.map(async (url) => (await fetch(url)).status));
  const borrowed = phone_url.replace(`/${id}/`, `/${otherId}/`);
  expect(await statuses(phone_url, old, borrowed, `${world.url}/player/forms/${id}/chosen`)).toEqual([
    200, 404, 404, 404,
  ]);

  const [reseller, path] = [await world.as('reseller'), `/childAccounts/${await world.accountOf('admin')}`];
  const { plugins } = (await reseller.get(path)).body.resource;
  await reseller.call('PUT', path, { plugins: [] });
  expect(await statuses(phone_url)).toEqual([404]);
  await reseller.call('PUT', path, { plugins });
});

test('an answer that waited on a screen is kept though the account has lost the plugin', async () => {
  const id = await create();
  const screen = await screenShowing(admin, 'forms', id);
  const body = { uid: randomUUID(), edition: (await screen.source()).edition, answered_at: 1, given: [['5']] };
  const [reseller, path] = [await world.as('reseller'), `/childAccounts/${await world.accountOf('admin')}`];
  const { plugins } = (await reseller.get(path)).body.resource;
  await reseller.call('PUT', path, { plugins: [] });
  await screen.act('answer', body);
  await reseller.call('PUT', path, { plugins });
  expect((await answers(id)).total).toBe(1);
});

test('one address can send only so many answers in an hour', async () => {
  const id = await create();
  const { send } = await phoneAt(await addressOf(id));
  const { max } = RATES.formAnswersPerClient;
  const replies = await Promise.all(Array.from({ length: max + 1 }, () => send({ uid: randomUUID(), q0: '5' })));
  expect([replies.filter(({ status }) => status === 429).length, (await answers(id)).total]).toEqual([1, max]);
});

/** Makes a form's answers take so many bytes, by a large one. */
async function fill(form_id: number, bytes: number) {
  await world.db.deleteFrom('form_answers').where('form_id', '=', form_id).execute();
  const account_id = await world.accountOf('admin');
  const row = { account_id, form_id, uid: '', edition: '', answered_at: 1, given: `${' '.repeat(bytes - 2)}[]` };
  await world.db.insertInto('form_answers').values(row).execute();
  await world.db.updateTable('accounts').set({ record_bytes: null }).where('id', '=', account_id).execute();
}

test('a form takes only so many bytes from phones', async () => {
  const id = await create();
  const { send } = await phoneAt(await addressOf(id));
  await fill(id, FORM_LIMITS.answerBytes - 100);
  expect((await send({ q0: '5' })).status).toBe(303);
  for (const fields of [{ q1: 'x'.repeat(100) }, { uid: randomUUID() }]) {
    const refused = await send({ q0: '5', ...fields });
    expect([refused.status, await refused.text()]).toEqual([409, expect.stringContaining('form is full')]);
  }
  expect((await send({ q0: '4' })).status).toBe(303);
  await admin.call('DELETE', `/forms/${id}/answers`);
});

test('answers count towards the quota, of which phones leave half for the account itself', async () => {
  const id = await create();
  const [screen, { send }] = [await screenShowing(admin, 'forms', id), await phoneAt(await addressOf(id))];
  const { edition } = await screen.source();
  const statuses = async () => [
    (await send({ uid: randomUUID(), q0: '5' })).status,
    (await admin.post('/forms', { name: 'Another', questions: [RATING] })).status,
    (await screen.act('answer', { uid: randomUUID(), edition, answered_at: 1, given: [['5']] })).status,
  ];
  const [reseller, path] = [await world.as('reseller'), `/childAccounts/${await world.accountOf('admin')}`];
  await reseller.call('PUT', path, { storage_quota: 6 * MEGABYTE });
  for (const [megabytes, expected] of [
    [2, [303, 200, 200]],
    [3, [413, 200, 200]],
    [6, [413, 413, 200]],
    [18, [413, 413, 413]],
  ] as const) {
    await fill(id, megabytes * MEGABYTE);
    expect(await statuses(), `${megabytes} MB`).toEqual(expected);
  }
  expect(await (await send({ q0: '5' })).text()).toContain('form is full');
  await admin.call('DELETE', `/forms/${id}/answers`);
  expect(await statuses()).toEqual([303, 200, 200]);

  const charged = async () => {
    const account = world.db.selectFrom('accounts').where('id', '=', await world.accountOf('admin'));
    return (await account.select('record_bytes').executeTakeFirstOrThrow()).record_bytes;
  };
  const before = await charged();
  await send({ q0: '5' });
  await send({ q0: '5', q1: 'x'.repeat(200) });
  expect((await charged()) - before).toBeGreaterThan(250);
  await reseller.call('PUT', path, { storage_quota: null });
});

test.each([
  [[{ ...RATING, label: ' ' }], 'Question 1 has no text'],
  [[RATING, RATING], 'Question 2 has the same text'],
  [[{ type: 'choice', label: 'Q', options: ['A', 'A', ''] }], '2 to 12 different options'],
])('the questions %j are refused', async (questions, cause) => {
  expect((await admin.post('/forms', { name: 'Bad', questions })).body.message).toContain(cause);
});

test("a form's QR code follows a new PUBLIC_URL", async () => {
  const id = await create();
  const { secret } = await screenShowing(admin, 'forms', id);
  env.PUBLIC_URL = 'https://signs.example.com';
  await world.restart();
  const screen = Object.assign(world.agent('null'), { tokens: { token: secret } });
  const address = async () => (await screen.get(`${world.url}/player/api/sources/forms/${id}`)).body.source.phone_url;
  await expect.poll(address).toContain('https://signs.example.com/player/forms/');
});
