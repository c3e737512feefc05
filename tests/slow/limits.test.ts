import { request } from 'node:http';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LIMITS, SHEET_LIMITS } from '#contract/limits.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { installation } from '../support/installation.ts';
import { pdfOf, picture, SMALL_MP4, upload } from '../support/media-files.ts';
import { LOOPBACK_ALLOWED, outsideSite } from '../support/outside-site.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen, register } from '../support/screen.ts';

const site = await installation('SQLite', { NODE_OPTIONS: '--max-old-space-size=512', ...LOOPBACK_ALLOWED });
const outside = await outsideSite();
let admin: Agent;
let screen: Awaited<ReturnType<typeof pairedScreen>>;

beforeAll(async () => {
  await site.open((platform) => seed(platform, 1));
  admin = await new Agent((await site.serve()).url).signIn('admin@example.com');
  screen = await pairedScreen(admin);
});
afterAll(() => Promise.all([site.remove(), outside.close()]));

const filtered = (filter: string) => admin.get('/devices', { filter });
const imported = (content: Buffer | string) => upload(admin, 'devices.csv', content, '/devices/import');
const sent = (kind: string, body: Buffer) =>
  fetch(`${admin.url}/player/api/${kind}`, {
    method: 'POST',
    body: new Uint8Array(body),
    headers: { authorization: `Bearer ${screen.secret}`, 'content-type': 'application/octet-stream' },
  }).then(async (response) => ({ status: response.status, body: await response.json() }));
const hugeImage = () => picture('#000', 11_000, 11_000).png({ compressionLevel: 1 }).toBuffer();

/** Says that it will send more than the limit, and then sends only its beginning. */
async function announcedUpload(bytes: number) {
  const { token } = (await admin.post('/tokens', { name: 'Upload' })).body;
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'multipart/form-data; boundary=b',
    'content-length': bytes,
  };
  return new Promise<any>((resolve, reject) => {
    const call = request(`${admin.url}/spa/api/media/upload`, { method: 'POST', headers }, async (response) => {
      resolve({ status: response.statusCode, body: JSON.parse(String(Buffer.concat(await response.toArray()))) });
      call.destroy();
    }).on('error', reject);
    call.write(
      Buffer.concat([
        Buffer.from('--b\r\nContent-Disposition: form-data; name="file"; filename="a.mp4"\r\n\r\n'),
        SMALL_MP4,
      ]),
    );
  });
}

const CASES: [string, () => Promise<{ status: number; body: any }>, RegExp][] = [
  ['a body', () => admin.post('/layouts', { name: 'x'.repeat(LIMITS.bodyBytes) }), /1,024 KB/],
  ["a body's nesting", () => admin.post('/layouts', `{"name":${'['.repeat(400_000)}${']'.repeat(400_000)}}`), /16/],
  ['a list in a body', () => admin.post('/layouts', { name: 'x', zones: Array(300_000).fill({}) }), /zones/],
  [
    'zones',
    () =>
      admin.post('/layouts', { name: 'x', zones: Array(LIMITS.zonesPerLayout + 1).fill({ ...FULL, kind: 'clock' }) }),
    /50/,
  ],
  ["a filter's length", () => filtered(`name eq ${'x'.repeat(LIMITS.filterLength)}`), /4,?000/],
  ["a filter's nesting", () => filtered(`${'('.repeat(1000)}id eq 1${')'.repeat(1000)}`), /too deeply/],
  [
    "a filter's conditions",
    () =>
      filtered(
        Array(LIMITS.filterConditions + 1)
          .fill('id eq 1')
          .join(' or '),
      ),
    /too many conditions/,
  ],
  ['a page', () => admin.get('/devices', { limit: 1e6 }), /1,?000/],
  ['an upload', () => announcedUpload(2 * LIMITS.mediaBytes), /2 GB/],
  ["an image's pixels", async () => upload(admin, 'huge.png', await hugeImage()), /120/],
  ["a PDF's pages", () => upload(admin, 'long.pdf', pdfOf(...Array(LIMITS.pdfPages + 1).fill('0 0 0'))), /200/],
  ['a font', () => upload(admin, 'font.ttf', Buffer.alloc(LIMITS.fontBytes + 1), '/fonts/upload'), /25/],
  ["a sheet's bytes", () => imported(Buffer.alloc(SHEET_LIMITS.bytes + 1, 'a')), /64/],
  ["a sheet's rows", () => imported(`id\n${'1\n'.repeat(SHEET_LIMITS.rows + 1)}`), /200,?000/],
  [
    'a sheet once unpacked',
    () =>
      imported(
        Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(SHEET_LIMITS.unpackedBytes + 1) }, { level: 1 })),
      ),
    /256/,
  ],
  ['a screenshot', () => sent('screenshot', Buffer.alloc(LIMITS.screenshotBytes + 1)), /2,048 KB/],
  ["a screen's log", () => sent('log', Buffer.alloc(LIMITS.logBytes + 1)), /256 KB/],
  ['a rate', () => register(admin, ...Array.from({ length: 300 }, (_, index) => `ZZZ${100 + index}`)), /minute/],
];

test.each(CASES)(
  '%s past the limit is refused, and the cause is named',
  async (_, send, naming) => {
    const { status, body } = await send();
    expect([Math.floor(status / 100), body.message]).toEqual([4, expect.stringMatching(naming)]);
    expect((await fetch(`${admin.url}/healthz`)).status).toBe(200);
  },
  60_000,
);

test('a socket is closed for a message past the limit, and for a flood', async () => {
  const [large, flooding] = [await screen.socket(), await admin.live()];
  large.send({ type: 'heartbeat', more: 'x'.repeat(LIMITS.socketMessageBytes) });
  for (let count = 0; count < 20_000; count++) flooding.send({ type: 'getConnectedDevices' });
  expect([await large.closed, await flooding.closed]).toEqual([1009, 4400]);
});

test('a feed that never ends is cut off', async () => {
  const chunk = Buffer.alloc(1 << 16, 'a');
  outside.pages['/endless'] = (_, response) => response.on('drain', () => response.write(chunk)).write(chunk);
  const id = await publisher(admin).create('services', { type: 'feed', url: `${outside.url}/endless` });
  expect((await admin.post(`/services/${id}/poll`)).body.resource.fault.text).toBe('errors.outside.too_large');
});
