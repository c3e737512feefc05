import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Beside this module in the build. */
const FOLDER = fileURLToPath(new URL('react/', import.meta.url));

/** Adds the React host to the portal, at `/react/`. */
export async function mountReactHost(app: FastifyInstance, server: string, brand: string): Promise<void> {
  await app.register(staticFiles, { root: FOLDER, prefix: '/react/', index: false, decorateReply: false });
  app.get('/react', (_, reply) => reply.redirect('/react/'));
  app.get('/react/', async (_, reply) => {
    const template = await readFile(`${FOLDER}index.html`, 'utf8');
    return reply.type('text/html').send(template.replaceAll('$SERVER', server).replaceAll('$BRAND', brand));
  });
}
