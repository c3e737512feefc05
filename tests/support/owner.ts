import type { Agent } from './agent.ts';

/** Follows the one-time link of a new server. The agent ends up signed in as its owner. */
export async function createOwner(agent: Agent, setupLink: string) {
  const { status, body } = await agent.post('/auth/setup', {
    token: setupLink.split('/').pop(),
    organisation_name: 'A',
    first_name: 'B',
    last_name: 'C',
    email: 'a@example.com',
    password: 'Own3r-pass',
  });
  if (status !== 200) throw new Error(`The owner was not created: ${body.message}`);
  return agent;
}
