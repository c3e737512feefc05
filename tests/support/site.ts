import staticFiles from '@fastify/static';
import Fastify from 'fastify';

/** Serves a folder as another site: `localhost`, where the server is `127.0.0.1`. */
export async function startSite(folder: string) {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(staticFiles, { root: folder });
  const address = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url: address.replace('127.0.0.1', 'localhost'), close: () => app.close() };
}
