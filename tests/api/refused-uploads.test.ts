import { once } from 'node:events';
import { connect } from 'node:net';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { MEGABYTE } from '#contract/constants.ts';
import { LIMITS, SHEET_LIMITS } from '#contract/limits.ts';
import type { Agent } from '../support/agent.ts';
import { picture, upload } from '../support/media-files.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
let token: string;
beforeAll(async () => {
  admin = await world.as('admin');
  ({ token } = (await admin.post('/tokens', { name: 'Uploads' })).body);
});

const filler = (bytes = 3 * MEGABYTE) => 'a'.repeat(bytes);
const part = (name: string, content = filler()) =>
  `--edge\r\ncontent-disposition: form-data; name="${name}"; filename="a.csv"\r\n\r\n${content}\r\n`;
const form = (...parts: string[]) => `${parts.join('')}--edge--\r\n`;

/** Sends a whole request and then another on the same connection, and gives both statuses. */
async function statusesOf(line: string, body: string, bearer = token) {
  const socket = connect(Number(new URL(world.url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  let heard = '';
  socket.on('data', (data) => (heard += data));
  const headers = `host: localhost\r\nauthorization: Bearer ${bearer}\r\ncontent-type: multipart/form-data; boundary=edge`;
  socket.write(`${line} HTTP/1.1\r\n${headers}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
  socket.write('GET /healthz HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n');
  await once(socket, 'close');
  return [...heard.matchAll(/HTTP\/1.1 (\d+)/g)].map(([, status]) => Number(status));
}

const begin = async (size: number) => (await admin.post('/media/uploads', { name: 'a.png', size })).body.resource.id;

test('after a refused form, every route that takes one answers the next request on the connection', async () => {
  const item = (await upload(admin, 'a.png', await picture().png().toBuffer())).body.resource.id;
  const unfinished = await begin(MEGABYTE);
  const routes = world.server.routes.filter(({ multipart }) => multipart);
  expect(routes.length).toBeGreaterThan(5);
  for (const { path } of routes) {
    const line = `POST ${path.replace(':id', path.includes('uploads') ? unfinished : item)}`;
    const bodies = {
      'an unknown field': form(part('other'), part('file')),
      'too many files': form(part('file', 'a'), part('file'), part('file')),
      'a broken part': `--edge\r\n${filler()}`,
    };
    for (const [fault, body] of Object.entries(bodies)) {
      const [first, second] = await statusesOf(line, body);
      expect([first < 500, second], `${line} with ${fault}`).toEqual([true, 200]);
    }
    expect(await statusesOf(line, form(part('file')), 'nobody'), line).toEqual([401, 200]);
  }
});

test('after a body that is too large, the next request on the connection is answered', async () => {
  const { secret } = await pairedScreen(admin);
  const calls: [line: string, body: string, status: number, bearer?: string][] = [
    ['POST /spa/api/devices/import', form(part('file', filler(SHEET_LIMITS.bytes + 3 * MEGABYTE))), 413],
    [`PUT /spa/api/media/uploads/${await begin(MEGABYTE)}?offset=0`, filler(), 400],
    [`PUT /spa/api/media/uploads/${await begin(MEGABYTE)}?offset=1`, filler(), 409],
    ['POST /player/api/screenshot', filler(LIMITS.screenshotBytes + 3 * MEGABYTE), 413, secret],
    ['POST /player/api/log', filler(LIMITS.logBytes + 3 * MEGABYTE), 413, secret],
  ];
  for (const [line, body, status, bearer] of calls)
    expect(await statusesOf(line, body, bearer), line).toEqual([status, 200]);
});
