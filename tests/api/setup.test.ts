import { expect, test } from 'vitest';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ empty: true });
const owner = {
  organisation_name: 'Acme',
  first_name: 'A',
  last_name: 'B',
  email: 'owner@example.com',
  password: 'Own3r-pass',
};
const token = () => world.server.setupLink.split('/').pop();

test('with no owner yet, an unknown screen is told to wait, and not that its pairing has ended', async () => {
  expect((await (await newScreen(world.url)).sync()).status).toBe(503);
});

test('each start without an owner replaces the link', async () => {
  const old = token();
  await world.restart();
  expect(token()).not.toBe(old);
  expect((await world.agent().post('/auth/setup', { ...owner, token: old })).body.code).toBe('setup_link_invalid');
});

test('a weak password is refused by name, and does not use the link up', async () => {
  const { status, body } = await world.agent().post('/auth/setup', { ...owner, token: token(), password: 'password' });
  expect([status, Object.keys(body.errors)]).toEqual([400, ['password']]);
});

test('the link creates one owner, even when it is used twice at once', async () => {
  const replies = await Promise.all([1, 2].map(() => world.agent().post('/auth/setup', { ...owner, token: token() })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  await world.restart();
  expect(world.server.setupLink).toBeUndefined();
});

test('the password is stored as Argon2id', async () => {
  const { password_hash } = await world.db.selectFrom('users').select('password_hash').executeTakeFirstOrThrow();
  expect(password_hash).toMatch(/^\$argon2id\$/);
});

test("the owner's screens need no licence", async () => {
  const agent = await world.agent().signIn(owner.email, owner.password);
  const screen = await pairedScreen(agent);
  expect((await screen.sync()).body).toMatchObject({ licensed: true, branding: null });
  expect((await agent.get('/misc/news')).body).toEqual({ releases: [], latest: [] });
});
