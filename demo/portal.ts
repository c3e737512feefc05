import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import type { Running } from '#server/command-line.ts';
import { listen } from '#server/listen.ts';
import { mountTokenRoute } from './portal-sign-in.ts';
import { mountReactHost } from './react-host.ts';

/** Beside this module, in the source and in the build. */
export const PORTAL_FOLDER = fileURLToPath(new URL('portal/', import.meta.url));

const PAGES = { '/': 'index.html', '/members': 'members.html' };

interface Reseller {
  server: string;
  brand: string;
  apiToken: string;
}

/** The reseller's own site. It is `localhost` where the server is `127.0.0.1`: to a browser, another site. */
export async function startPortal(
  port: number,
  { server, brand, apiToken }: Reseller,
): Promise<Running & { url: string }> {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(staticFiles, { root: PORTAL_FOLDER, index: false });
  for (const [path, file] of Object.entries(PAGES)) {
    const template = await readFile(PORTAL_FOLDER + file, 'utf8');
    const page = template.replaceAll('$SERVER', server).replaceAll('$BRAND', brand);
    app.get(path, (_, reply) => reply.type('text/html').send(page));
  }
  mountTokenRoute(app, server, apiToken);
  await mountReactHost(app, server, brand);

  const address = await listen(app, '127.0.0.1', port, '--portal-port');
  return { url: address.replace('127.0.0.1', 'localhost'), close: () => app.close() };
}
