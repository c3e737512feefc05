import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

/** Put first into each page of the portal. What it notes outlasts the page. */
const NOTE_FAULTS = `{
  const note = (fault) => sessionStorage.faults = (sessionStorage.faults ?? '') + fault + '\\n';
  addEventListener('securitypolicyviolation', (event) => note(event.effectiveDirective + ' refused ' + event.blockedURI), true);
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('signage-error', (event) => note(JSON.stringify(event.detail)));
}`;

async function listen(hostname: string, listener: RequestListener) {
  const server = createServer({ keepAliveTimeout: 0 }, listener).listen(0, '127.0.0.1');
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server, 'listening');
  return {
    server,
    url: `http://${hostname}:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function forward(target: string, from: IncomingMessage, to: ServerResponse, answer: (reply: IncomingMessage) => void) {
  const { method, url: path, headers } = from;
  const onward = request({ host: '127.0.0.1', port: new URL(target).port, method, path, headers }, answer);
  from.pipe(onward.on('error', () => to.destroy()));
}

function relay(reply: IncomingMessage, to: ServerResponse) {
  pipeline(reply, to.writeHead(reply.statusCode, reply.headers), () => {});
}

/** The manual's policy, plus `'self'` for the portal's own files and calls. */
function policyFor(server: string) {
  const [, manual] = /^Content-Security-Policy: (.*?)\n```/ms.exec(readFileSync('docs/embedding.md', 'utf8'));
  const directives = new Map(
    manual
      .replaceAll('https://signage.example.com', server)
      .replaceAll('wss://signage.example.com', server.replace('http', 'ws'))
      .split(';')
      .map((directive) => directive.trim().split(/\s+/))
      .map(([name, ...sources]) => [name, sources]),
  );
  for (const name of ['script-src', 'style-src', 'img-src', 'connect-src'])
    directives.set(name, [...(directives.get(name) ?? []), "'self'"]);
  return [...directives].map((directive) => directive.flat().join(' ')).join('; ');
}

/**
 * Puts a proxy before the demo's server, which lets no cookie pass either way and records what arrives, and one before
 * its portal, which sets the manual's policy. That policy names only the proxy, so no page can go around it.
 */
export async function startProxies<Demo extends { url: string; portal: string; remove(): Promise<void> }>(
  startDemo: (env: Record<string, string>) => Promise<Demo>,
) {
  const arrived = { cookies: [] as string[], paths: [] as string[], pages: [] as string[] };
  function admit({ url, headers }: IncomingMessage) {
    arrived.paths.push(url);
    if (headers.cookie) arrived.cookies.push(headers.cookie);
    delete headers.cookie;
  }

  const server = await listen('127.0.0.1', (from, to) => {
    admit(from);
    forward(demo.url, from, to, (reply) => {
      delete reply.headers['set-cookie'];
      if (reply.headers['content-type']?.startsWith('text/html')) arrived.pages.push(from.url);
      relay(reply, to);
    });
  });
  server.server.on('upgrade', (from, socket) => {
    admit(from);
    const onward = connect(Number(new URL(demo.url).port), '127.0.0.1');
    const headers = Object.entries(from.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${from.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });

  const portal = await listen('localhost', (from, to) => {
    if (from.url === '/note-faults.js')
      return to.writeHead(200, { 'content-type': 'text/javascript' }).end(NOTE_FAULTS);
    forward(demo.portal, from, to, async (reply) => {
      if (!reply.headers['content-type']?.startsWith('text/html')) return relay(reply, to);
      const page = (await text(reply))
        .replaceAll(demo.url, server.url)
        .replace('<head>', '<head><script src="/note-faults.js"></script>');
      const headers = { 'content-length': Buffer.byteLength(page), 'content-security-policy': policyFor(server.url) };
      to.writeHead(reply.statusCode, { ...reply.headers, ...headers }).end(page);
    });
  });

  const demo = await startDemo({ PUBLIC_URL: server.url, EMBED_ORIGINS: portal.url });
  return {
    server: server.url,
    portal: portal.url,
    arrived,
    async close() {
      portal.close();
      server.close();
      await demo.remove();
    },
  };
}

export type Sites = Awaited<ReturnType<typeof startProxies>>;
