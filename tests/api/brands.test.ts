import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIMITS } from '#contract/limits.ts';
import { outcome } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';

const world = useGuestServer();
const dataUrl = (content: Buffer | string) => `data:image/gif;base64,${Buffer.from(content).toString('base64')}`;
const put = async (change: object, name = 'reseller') => (await world.as(name)).call('PUT', '/brand', change);
const shown = async () => (await world.agent().get(`/auth/status/${world.brand}`)).body.branding;

test('a change shows to guests at once, and what it leaves out stays', async () => {
  const before = await shown();
  await put({ product_name: 'Southlight', primary_colour: '#ff9', tertiary_colour: null });
  expect(await shown()).toEqual({
    ...before,
    product_name: 'Southlight',
    primary_colour: '#ff9',
    tertiary_colour: null,
  });
});

test('a brand that was read can be written back unchanged, and an empty change is none', async () => {
  const { resource } = (await (await world.as('reseller')).get('/brand')).body;
  for (const change of [resource, {}]) expect((await put(change)).body.resource).toEqual(resource);
});

test("a logo's type is told by its content, and the one before it is gone", async () => {
  const before = (await shown()).logo;
  const png = await sharp({ create: { width: 40, height: 10, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await put({ logo: dataUrl(png) });
  expect((await fetch(world.url + (await shown()).logo)).headers.get('content-type')).toBe('image/png');
  expect((await fetch(world.url + before)).status).toBe(404);
});

test.each([
  ['logo', 'that is no image', dataUrl('<html></html>')],
  ['logo', 'that is too large', dataUrl(Buffer.alloc(LIMITS.brandImageBytes + 1))],
  ['favicon', 'that is an address', 'https://example.com/icon.png'],
  ['primary_colour', 'that holds CSS', 'red;background:url(x)'],
  ['terms_url', 'that is a script', 'javascript:alert(1)'],
])('%s %s is refused by name, and nothing else changes', async (field, _, value) => {
  const { status, body } = await put({ product_name: 'Changed', [field]: value });
  expect([status, Object.keys(body.errors)[0].split('.')[0]]).toEqual([400, field]);
  expect((await shown()).product_name).not.toBe('Changed');
});

test("a customer can neither have a brand nor change its reseller's", async () => {
  expect(outcome(await put({ uuid: world.brand, product_name: 'Mine' }, 'admin'))).toEqual([403, 'resellers_only']);
  expect(outcome(await put({ product_name: 'Mine' }, 'viewer'))).toEqual([403, 'forbidden']);
});

test('a customer is told which brand it inherits, and has none of its own', async () => {
  const { body } = await (await world.as('admin')).get('/brand');
  expect(body).toEqual({ resource: null, applied: await shown(), open_signup: false });
});
