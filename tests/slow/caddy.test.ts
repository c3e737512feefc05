import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import tls from 'node:tls';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MEGABYTE } from '#contract/constants.ts';
import { Agent } from '../support/agent.ts';
import { noisyPicture, originalOf } from '../support/large-uploads.ts';
import { createOwner } from '../support/owner.ts';
import { freePorts, PATIENTLY, startCaddy } from '../support/programs.ts';
import { useServer } from '../support/test-server.ts';

const HOST = 'signage.example.test';
const CLIENT = '127.0.0.2';
const ports = await freePorts(2);
const urlOf = (host: string) => `https://${host}:${ports[0]}`;

describe("behind the Compose file's Caddy", () => {
  const world = useServer({ empty: true, env: { PUBLIC_URL: urlOf(HOST), TRUSTED_PROXIES: '127.0.0.1' } });
  let caddy: Awaited<ReturnType<typeof startCaddy>>;
  let owner: Agent;

  beforeAll(async () => {
    caddy = await startCaddy(HOST, ports, new URL(world.url).host);
    // Stands in for DNS and the trust store. The certificate is still checked against the name that was asked for.
    const { connect } = tls;
    vi.spyOn(tls, 'connect').mockImplementation((options: any) =>
      connect({ ...options, host: '127.0.0.1', localAddress: CLIENT, ca: caddy.authority() }),
    );
    await vi.waitFor(() => fetch(`${urlOf(HOST)}/healthz`), PATIENTLY);
    owner = await createOwner(new Agent(urlOf(HOST)), world.server.setupLink);
  }, 90_000);
  afterAll(() => caddy.close());

  test('the console works over HTTPS, with its live socket and a long address', async () => {
    const { headers, body } = await owner.get('/dashboard');
    expect([headers.has('strict-transport-security'), body.server_warning]).toEqual([true, undefined]);
    expect((await owner.get('/devices', { filter: `name eq "${'я'.repeat(1500)}"` })).status).toBe(200);
    const live = await owner.live();
    expect(live.admitted).toBe(true);
    await live.settle();
    live.socket.close();
  });

  test("the server sees the client's address, and not one that the client claims", async () => {
    const headers = { 'x-forwarded-for': '203.0.113.7', 'x-request-id': 'claiming' };
    await Object.assign(new Agent(owner.url), { headers }).get('/auth/status');
    const logged = () => world.logs.map((line) => JSON.parse(line)).find(({ reqId }) => reqId === 'claiming');
    await expect.poll(() => logged()?.req.ip).toBe(CLIENT);
  });

  test("a large upload reaches the server's disk before the client has sent all of it", async () => {
    const picture = await noisyPicture(24);
    const sending = request(`${owner.url}/spa/api/media/upload`, {
      method: 'POST',
      headers: {
        'content-type': 'multipart/form-data; boundary=end-of-the-picture',
        cookie: [...owner.cookies].map((cookie) => cookie.join('=')).join('; '),
        'x-xsrf-token': owner.cookies.get('XSRF-TOKEN'),
      },
    });
    onTestFinished(() => void sending.destroy());
    const answered = once(sending, 'response');
    sending.write('--end-of-the-picture\r\ncontent-disposition: form-data; name="file"; filename="Noise.png"\r\n\r\n');
    sending.write(picture.subarray(0, 16 * MEGABYTE));

    const incoming = join(world.folder.path, 'incoming');
    const sizes = () =>
      readdirSync(incoming, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(incoming, name)).size);
    await expect.poll(() => Math.max(...sizes()), PATIENTLY).toBeGreaterThan(15 * MEGABYTE);
    sending.write(picture.subarray(16 * MEGABYTE));
    sending.end('\r\n--end-of-the-picture--\r\n');
    const { resource }: any = await json((await answered)[0]);
    expect(picture.equals((await originalOf(owner, resource.id)).body)).toBe(true);
  });

  test("a brand's domain gets a certificate once it is approved, and no other name does", async () => {
    const status = (domain: string) => new Agent(urlOf(domain)).get('/auth/status');
    const noCertificate = { cause: { code: 'ERR_SSL_TLSV1_ALERT_INTERNAL_ERROR' } };
    const ask = async (domain: string) => (await owner.post('/brand/domains', { domain })).body.resource.id;
    await owner.call('PUT', '/brand', { product_name: 'Northlight' });

    expect((await owner.post(`/domains/${await ask('refused.test')}/refuse`, {})).status).toBe(200);
    const id = await ask('signs.northlight.test');
    for (const domain of ['unknown.test', 'refused.test', 'signs.northlight.test'])
      await expect(status(domain)).rejects.toMatchObject(noCertificate);

    await owner.post(`/domains/${id}/approve`);
    const { body } = await vi.waitFor(() => status('signs.northlight.test'), PATIENTLY);
    expect(body.branding.product_name).toBe('Northlight');
  });
});
