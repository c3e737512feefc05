import { beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, MEGABYTE } from '#contract/constants.ts';
import { LIMITS, UPLOAD_LIMITS } from '#contract/limits.ts';
import { removeExpiredRows } from '#server/kernel/database/expiry.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import { eraseAccount } from '#server/modules/tenancy/offboarding/erasure.ts';
import { Agent } from '../support/agent.ts';
import { countFiles } from '../support/converted.ts';
import { cuttingProxy, noisyPicture, originalOf, putPiece } from '../support/large-uploads.ts';
import { outboxOf } from '../support/mailbox.ts';
import { accept, colleague, named } from '../support/people.ts';
import { publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
const content = await noisyPicture(2);
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const refusal = ({ status, body }) => [status, body.code];
const ask = (agent: Agent, fields = {}) =>
  agent.post('/media/uploads', { name: 'Noise.png', size: content.length, ...fields });
const begin = async (agent: Agent, fields = {}): Promise<number> => (await ask(agent, fields)).body.resource.id;
const finish = (agent: Agent, id: number) => agent.post(`/media/uploads/${id}/finish`);
const offsetOf = async (agent: Agent, id: number) => (await agent.get(`/media/uploads/${id}`)).body.resource.offset;

test('an upload goes on after a cut and a restart, under another sign-in, and loses only the piece that was cut', async () => {
  const before = countFiles(world);
  const proxy = await cuttingProxy(world.url, 1.5 * MEGABYTE);
  const distant = await new Agent(proxy.url).signIn('admin@example.com');
  const id = await begin(distant, { fingerprint: '1' });
  await putPiece(distant, id, content, 0, MEGABYTE);
  await expect(putPiece(distant, id, content, MEGABYTE)).rejects.toThrow();
  proxy.close();
  await expect.poll(() => countFiles(world)).toBe(before + 1);

  await world.restart();
  admin = await world.as('admin');
  expect((await ask(admin, { fingerprint: '1' })).body.resource).toMatchObject({ id, offset: MEGABYTE });
  expect((await ask(admin, { fingerprint: '2' })).body.resource.offset).toBe(0);
  expect(refusal(await finish(admin, id))).toEqual([409, 'upload_offset']);
  await putPiece(admin, id, content, MEGABYTE);
  const { resource } = (await finish(admin, id)).body;
  expect(resource).toMatchObject({ name: 'Noise.png', status: 'ready', size: content.length });
  expect((await originalOf(admin, resource.id)).body.equals(content)).toBe(true);
  const held = await world.db.selectFrom('file_uses').selectAll().execute();
  expect([countFiles(world), held.filter(({ upload_id }) => upload_id)]).toEqual([held.length, []]);
});

test('a piece that is sent twice counts once, and finishing twice makes one item', async () => {
  const id = await begin(admin, { name: 'Twice.png' });
  const twice = await Promise.all([1, 2].map(() => putPiece(admin, id, content, 0, MEGABYTE)));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  await putPiece(admin, id, content, MEGABYTE);
  const replies = [...(await Promise.all([finish(admin, id), finish(admin, id)])), await finish(admin, id)];
  const items = (await admin.get('/media', { search: 'Twice' })).body.resources;
  expect(items).toHaveLength(1);
  expect(replies.map(({ body }) => body.resource.id)).toEqual(Array(3).fill(items[0].id));
});

test('a piece that is tiny, in the wrong place or past the end changes nothing, and a refused file leaves nothing', async () => {
  const held = await world.db.selectFrom('file_uses').select('file_id').distinct().execute();
  const noise = Buffer.alloc(MEGABYTE, 1);
  const id = await begin(admin, { size: noise.length });
  expect([
    refusal(await putPiece(admin, id, content, 0, 10)),
    refusal(await putPiece(admin, id, content, 0)),
    refusal(await putPiece(admin, id, noise, 5)),
    refusal(await ask(admin, { size: LIMITS.mediaBytes + 1 })),
    await offsetOf(admin, id),
  ]).toEqual([[400, 'upload_piece'], [400, 'upload_piece'], [409, 'upload_offset'], [413, 'too_large'], 0]);
  await putPiece(admin, id, noise, 0);
  expect(refusal(await finish(admin, id))).toEqual([415, 'unplayable']);
  expect((await admin.get(`/media/uploads/${id}`)).status).toBe(404);
  await expect.poll(() => countFiles(world)).toBe(held.length);
});

test("an upload is its user's alone, and each call needs the permission for what it will do", async () => {
  const replacing = await publisher(admin).image('red');
  const uploader = await colleague(admin, outbox, ['view_media', 'upload_media']);
  const editor = await colleague(admin, outbox, ['view_media', 'edit_media']);
  expect([(await ask(uploader, { replacing })).status, (await ask(editor)).status]).toEqual([403, 403]);

  const id = await begin(editor, { replacing });
  for (const stranger of [admin, await world.as('other')]) {
    const replies = [
      await putPiece(stranger, id, content, 0),
      await finish(stranger, id),
      await stranger.call('DELETE', `/media/uploads/${id}`),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
  }
  await putPiece(editor, id, content, 0);
  const allow = (permission: string) =>
    admin.call('PUT', `/roles/${editor.role.id}`, { permissions: ['view_media', permission] });
  await allow('upload_media');
  expect((await finish(editor, id)).status).toBe(403);
  await allow('edit_media');
  expect((await finish(editor, id)).body.resource).toMatchObject({
    id: replacing,
    name: 'red.png',
    size: content.length,
  });
});

test("the user's limit is checked before anything is sent, and an abandoned upload does not use it up", async () => {
  const user = await colleague(admin, outbox, ['view_media', 'upload_media'], { upload_limit: 3 });
  const abandoned = await begin(user);
  expect(refusal(await ask(user))).toEqual([413, 'upload_limit']);
  world.pass(UPLOAD_LIMITS.idleAfter);
  const id = await begin(user);
  expect((await user.get(`/media/uploads/${abandoned}`)).status).toBe(404);

  await putPiece(user, id, content, 0);
  await publisher(user).upload('Meanwhile.png', content);
  expect(refusal(await finish(user, id))).toEqual([413, 'upload_limit']);
});

test('an account has a bounded number of unfinished uploads, which are cancelled or expire with nothing left', async () => {
  const other = await world.as('other');
  const before = countFiles(world);
  const ids = [];
  while (ids.length < UPLOAD_LIMITS.unfinishedPerAccount) ids.push(await begin(other));
  for (const id of ids.slice(-2)) await putPiece(other, id, content, 0, MEGABYTE);
  expect([refusal(await ask(other)), (await ask(admin)).status]).toEqual([[409, 'too_many_uploads'], 200]);
  world.pass(UPLOAD_LIMITS.idleAfter);
  expect([(await ask(other)).status, (await other.get(`/media/uploads/${ids[0]}`)).status]).toEqual([200, 404]);

  await other.call('DELETE', `/media/uploads/${ids.at(-1)}`);
  expect(countFiles(world)).toBe(before + 1);
  world.pass(UPLOAD_LIMITS.keptFor + HOUR);
  expect((await (await world.as('other')).get(`/media/uploads/${ids.at(-2)}`)).status).toBe(404);
  for (const job of [removeExpiredRows, removeUnusedFiles]) await job.run(world.server.platform);
  const unused = world.db
    .selectFrom('files')
    .select('id')
    .where('account_id', '=', await world.accountOf('other'));
  expect([await unused.execute(), await world.db.selectFrom('uploads').selectAll().execute()]).toEqual([[], []]);
});

test('erasing an account removes the pieces of its uploads', async () => {
  const reseller = await world.as('reseller');
  const email = 'boss@leaving.example';
  const { id } = (await reseller.post('/childAccounts', { company_name: 'Leaving', ...named(email) })).body.resource;
  const boss = await accept(world.url, outbox, email);
  const before = countFiles(world);
  await putPiece(boss, await begin(boss), content, 0, MEGABYTE);
  expect(countFiles(world)).toBe(before + 1);
  await reseller.call('DELETE', `/childAccounts/${id}`);
  const now = () => world.now() + 31 * DAY;
  const later = { ...world.server.platform, now, clock: { ...world.server.platform.clock, settled: now } };
  await eraseAccount.run(later, { id }, { taskId: 0, interrupted: false, signal: new AbortController().signal });
  expect(countFiles(world)).toBe(before);
});
