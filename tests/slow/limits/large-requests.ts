import { once } from 'node:events';
import { type ClientRequest, request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { MEGABYTE } from '#contract/constants.ts';
import type { Agent } from '../../support/agent.ts';

const FORM = {
  type: 'multipart/form-data; boundary=boundary',
  head: '--boundary\r\nContent-Disposition: form-data; name="file"; filename="file"\r\n\r\n',
  tail: '\r\n--boundary--\r\n',
};

async function post(agent: Agent, path: string, bytes: number, type: string, write: (call: ClientRequest) => void) {
  const headers = {
    cookie: [...agent.cookies].map(([name, value]) => `${name}=${value}`).join('; '),
    'x-xsrf-token': agent.cookies.get('XSRF-TOKEN'),
    'content-type': type,
    'content-length': bytes,
  };
  const call = request(`${agent.url}/spa/api${path}`, { method: 'POST', headers });
  write(call);
  const [response] = await once(call, 'response');
  call.on('error', () => {});
  return { status: response.statusCode, body: await json(response).finally(() => call.destroy()) };
}

/** Says that it will send so many bytes, and sends only the first. So it ends only if the server does not wait for them. */
export const announceJson = (agent: Agent, path: string, bytes: number) =>
  post(agent, path, bytes, 'application/json', (call) => call.write('{'));

export const announceFile = (agent: Agent, path: string, bytes: number) =>
  post(agent, path, bytes, FORM.type, (call) => call.write(FORM.head));

/** Uploads a media file that goes on with zeros up to `size`, without ever holding it. */
export function uploadPadded(agent: Agent, beginning: Buffer, size: number) {
  function* parts() {
    const zeros = Buffer.alloc(MEGABYTE);
    yield* [FORM.head, beginning];
    for (let left = size - beginning.length; left > 0; left -= zeros.length) yield zeros.subarray(0, left);
    yield FORM.tail;
  }
  const bytes = FORM.head.length + size + FORM.tail.length;
  return post(agent, '/media/upload', bytes, FORM.type, (call) => Readable.from(parts()).pipe(call));
}
