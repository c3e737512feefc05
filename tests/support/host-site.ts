import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

/** A reseller's site that serves whatever a test puts on it. It is `localhost`, so the server is another site. */
export async function startHostSite() {
  const files = new Map<string, { body: string | Buffer; headers: Record<string, string> }>();
  const server = createServer(({ url }, response) => {
    const path = url.split('?')[0];
    const file = files.get(path) ?? files.get('*');
    const type = { js: 'text/javascript', css: 'text/css' }[path.split('.').pop()] ?? 'text/html; charset=utf-8';
    response.writeHead(file ? 200 : 404, { 'content-type': type, ...file?.headers }).end(file?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://localhost:${(server.address() as any).port}`;
  return {
    url,
    /** Gives the file's address. The path `*` answers for all that have no file. */
    serve(path: string, body: string | Buffer, headers: Record<string, string> = {}) {
      files.set(path, { body, headers });
      return url + path;
    },
    /** Serves the scripts that a bundler wrote to this folder. */
    serveBundle(folder: string) {
      for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
        if (name.endsWith('.js')) files.set(`/${name}`, { body: readFileSync(join(folder, name)), headers: {} });
      }
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type HostSite = Awaited<ReturnType<typeof startHostSite>>;
