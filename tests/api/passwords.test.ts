import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contract/constants.ts';
import { LIMITS, RATES } from '#contract/limits.ts';
import { PASSWORD } from '../../demo/logins.ts';
import { confirmed, enrolAuthenticator, NEW_PASSWORD, outcome, owed } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';
import { PORTAL } from '../support/test-server.ts';

const world = useGuestServer();
const remind = (email: string) => world.agent().post('/auth/password/remind', { email });
const reset = (email: string, token: string, password = NEW_PASSWORD) =>
  world.agent().post('/auth/password/reset', { email, token, ...confirmed(password) });
const loginStatus = async (email: string, password?: string) => (await world.agent().login(email, password)).status;
const INVALID = [422, 'reset_link_invalid'];

async function tokenFor(email: string) {
  await remind(email);
  return new URL((await world.outbox.next(email)).link).pathname.split('/')[3];
}

describe('a reminder', () => {
  test('is answered alike for known and unknown addresses, up to and past the limit', async () => {
    const answers = async (email: string) => {
      const replies = [];
      for (let count = 0; count <= RATES.mailsPerAddress.max; count++) replies.push(await remind(email));
      return replies.map(({ status, body, headers }) => [status, body, headers.get('retry-after')]);
    };
    const [unknown, known] = [await answers('nobody@example.com'), await answers(await world.newUser())];
    expect(unknown).toEqual(known);
    expect(known.slice(-2)).toMatchObject([
      [200, { success: true }, null],
      [429, { code: 'too_many_requests' }, '900'],
    ]);
  });

  test('is limited per client too, whatever the addresses', async () => {
    for (let count = 0; count < RATES.mailsPerClient.max; count++)
      expect((await remind(`n${count}@example.com`)).status).toBe(200);
    world.pass(MINUTE);
    const { status, headers, body } = await remind('one-more@example.com');
    expect([status, headers.get('retry-after'), body.message]).toEqual([
      429,
      '3540',
      'Too many attempts: the limit is 50 in 60 min. Try again in 59 minutes.',
    ]);
  });

  test("is not sent for a site that does not reach the user's account", async () => {
    const email = await world.newUser();
    for (const to of ['owner@example.com', email])
      await world.agent(PORTAL).post('/auth/password/remind', { email: to });
    await world.outbox.next(email);
    expect(await world.outbox.unread('owner@example.com')).toBeUndefined();
  });
});

describe('a reset link', () => {
  test('is stored hashed, works once, and ends every sign-in', async () => {
    const email = await world.newUser();
    const [inConsole, inWidget] = [await world.agent().signIn(email), await world.agent(PORTAL).signIn(email)];
    const live = await inWidget.live();
    const token = await tokenFor(email);
    expect((await world.stored()) + world.logs.join('')).not.toContain(token);

    const replies = await Promise.all([reset(email, token), reset(email, token)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
    expect([await owed(inConsole), await owed(inWidget), await live.closed]).toEqual([
      'unauthenticated',
      'unauthenticated',
      4401,
    ]);
    expect([await loginStatus(email), await loginStatus(email, NEW_PASSWORD)]).toEqual([404, 200]);
  });

  test('ends with the next one, and after an hour', async () => {
    const email = await world.newUser();
    const [first, second] = [await tokenFor(email), await tokenFor(email)];
    expect(outcome(await reset(email, first))).toEqual(INVALID);
    world.pass(HOUR);
    expect(outcome(await reset(email, second))).toEqual(INVALID);
  });

  test('fits no other address, and allows a few tries', async () => {
    const email = await world.newUser();
    const token = await tokenFor(email);
    for (let count = 0; count < LIMITS.triesPerCode; count++) {
      expect(outcome(await reset('admin@example.com', token))).toEqual([422, 'reset_email_mismatch']);
    }
    expect(outcome(await reset(email, token))).toEqual(INVALID);
  });

  test('is not used up by weak passwords, and does not remove a second factor', async () => {
    const email = await world.newUser();
    await enrolAuthenticator(await world.agent().signIn(email), world.now());
    const token = await tokenFor(email);
    for (const weak of ['Sh0rt-1', 'no-digits!', '12345678!', 'NoSymbol1', ''])
      expect((await reset(email, token, weak)).status).toBe(400);
    await reset(email, token);
    expect(await owed(await world.agent().signIn(email, NEW_PASSWORD))).toBe('twofa:authenticator');
  });
});

describe('lockout', () => {
  const guess = (email: string, times: number) =>
    Promise.all(Array.from({ length: times }, () => loginStatus(email, 'Wrong-pass1!')));

  test('stops even a burst of guesses at ten, outlasts time, and is lifted by a reset', async () => {
    const email = await world.newUser();
    const statuses = await guess(email, LIMITS.wrongPasswords + 3);
    expect(statuses.filter((status) => status === 404)).toHaveLength(LIMITS.wrongPasswords);
    world.pass(24 * HOUR);
    expect(outcome(await world.agent().login(email))).toEqual([423, 'account_locked']);
    await reset(email, await tokenFor(email));
    expect(await loginStatus(email, NEW_PASSWORD)).toBe(200);
  });

  test('never refuses a burst of right passwords', async () => {
    const email = await world.newUser();
    const statuses = await Promise.all(Array.from({ length: 3 * LIMITS.wrongPasswords }, () => loginStatus(email)));
    expect(new Set(statuses)).toEqual(new Set([200]));
  });

  test('counts only wrong passwords in a row', async () => {
    const email = await world.newUser();
    for (const _ of ['first round', 'second round']) {
      await guess(email, LIMITS.wrongPasswords - 1);
      expect(await loginStatus(email)).toBe(200);
    }
  });
});

test('a change of password needs the current one, keeps this sign-in, and ends the others and any reset link', async () => {
  const email = await world.newUser();
  const [agent, other, token] = [
    await world.agent().signIn(email),
    await world.agent().signIn(email),
    await tokenFor(email),
  ];
  const change = async (current_password: string) =>
    (await agent.post('/profile/password', { current_password, ...confirmed(NEW_PASSWORD) })).status;
  expect([await change('Wrong-pass1!'), await change(PASSWORD)]).toEqual([400, 200]);
  expect([await owed(agent), await owed(other)]).toEqual([undefined, 'unauthenticated']);
  expect(outcome(await reset(email, token))).toEqual(INVALID);
});
