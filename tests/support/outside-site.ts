import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** What lets a server under test reach the sites below. */
export const LOOPBACK_ALLOWED = { FETCH_ALLOWED_RANGES: '127.0.0.1' };

type Answer = string | Buffer | ((request: IncomingMessage, response: ServerResponse) => void);

/** A third party's server on loopback. Set `pages[path]` to what it should answer; any other path is a 404. */
export async function outsideSite() {
  const pages: Record<string, Answer> = {};
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const answer = pages[request.url.split('?')[0]];
    if (typeof answer === 'function') answer(request, response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pages,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
