import { PASSWORD } from '../../demo/logins.ts';
import { Agent } from './agent.ts';
import { confirmed } from './guest.ts';
import type { Outbox } from './mailbox.ts';

export const named = (email: string) => ({ email, first_name: 'Test', last_name: 'Person' });

/** Follows the mailed invitation, and signs in. */
export async function accept(url: string, outbox: Outbox, email: string) {
  const agent = new Agent(url);
  const [, token] = /reset\/([\w-]+)/.exec((await outbox.next(email)).link);
  await agent.post('/auth/password/reset', { email, token, ...confirmed(PASSWORD) });
  await agent.signIn(email);
  await agent.post('/auth/legal', { privacy_accepted: true, terms_accepted: true });
  return agent;
}

let count = 0;

/** A new user of the administrator's account, with a role of their own. */
export async function colleague(admin: Agent, outbox: Outbox, permissions: readonly string[], fields: object = {}) {
  const email = `colleague${++count}@example.org`;
  const role = (await admin.post('/roles', { name: email, permissions })).body.resource;
  const { id } = (await admin.post('/users', { ...named(email), role_id: role.id, ...fields })).body.resource;
  return Object.assign(await accept(admin.url, outbox, email), { id, role, email });
}
