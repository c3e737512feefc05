import { Agent } from './agent.ts';

/** Calls SCIM as a provider's service does: with a token, and the standard's media type on every request. */
export async function provisioner(admin: Agent, fields: object = {}) {
  const { token, resource } = (await admin.post('/tokens', { name: 'Directory', provider: 'entra', ...fields })).body;
  const agent = new Agent(admin.url);
  agent.tokens = { token };
  agent.headers['content-type'] = 'application/scim+json; charset=utf-8';
  const call = (method: string, path: string, body?: unknown) => agent.call(method, `/scim/v2${path}`, body);
  return {
    agent,
    tokenId: resource.id as number,
    call,
    get: (path: string, query?: Record<string, unknown>) => agent.get(`/scim/v2${path}`, query),
    patch: (path: string, ...Operations: object[]) =>
      call('PATCH', path, { schemas: ['urn:ietf:params:scim:api:messages:2.0:PatchOp'], Operations }),
    async create(path: string, body: object): Promise<string> {
      const reply = await call('POST', path, body);
      if (reply.status !== 201) throw new Error(reply.body.detail);
      return reply.body.id;
    },
  };
}

export type Provisioner = Awaited<ReturnType<typeof provisioner>>;
