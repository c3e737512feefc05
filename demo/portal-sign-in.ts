import type { FastifyInstance } from 'fastify';

/** Stands for the user whom a reseller's own site has signed in. A real site reads this from its session. */
const PORTAL_USER = 'admin@example.com';

/** All that a reseller's server adds so that its users see no second login. */
export function mountTokenRoute(app: FastifyInstance, server: string, apiToken: string): void {
  app.post('/signage-token', async (request, reply) => {
    const minted = await fetch(`${server}/spa/api/embed/sessions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${apiToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ email: PORTAL_USER, origin: request.headers.origin }),
    });
    return reply.status(minted.status).send(await minted.json());
  });
}
