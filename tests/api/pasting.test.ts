import { expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const server = 'https://signage.example';
const accountOf = async (email: string) =>
  (await world.db.selectFrom('users').select('account_id').where('email', '=', email).executeTakeFirstOrThrow())
    .account_id;
const send = (agent: Agent, clipboard: string) => agent.post('/layouts/paste', { clipboard, server });
const paste = (agent: Agent, copied_zones: unknown, source: object) =>
  send(agent, JSON.stringify({ copied_zones, width: 1920, height: 1080, source }));

test('pasted zones keep only the items that this account still has', async () => {
  const [admin, other] = [await world.as('admin'), await world.as('other')];
  const [own, theirs] = [await accountOf('admin@example.com'), await accountOf('other@example.com')];
  const [media_id, layout_id] = [await publisher(admin).image('red'), await publisher(admin).layout()];
  const zones = [{ kind: 'media', ...FULL, media_id, interaction: { layout_id } }];
  const bare = [expect.not.objectContaining({ interaction: expect.anything() })];

  expect((await paste(admin, zones, { server, account_id: own })).body).toMatchObject({ zones, left_out: null });
  for (const [agent, source, left_out] of [
    [admin, { server, account_id: theirs }, 'other_account'],
    [admin, { server: 'https://other.example', account_id: own }, 'other_account'],
    [other, { server, account_id: own }, 'other_account'],
    [other, { server, account_id: theirs }, 'items_missing'],
  ] as const) {
    const { body } = await paste(agent, zones, source);
    expect(body).toMatchObject({ zones: [{ media_id: null }], left_out });
    expect(body.zones).toEqual(bare);
  }

  await admin.call('DELETE', `/media/${media_id}`);
  const text = { kind: 'text', ...FULL, text: 'Hello', font: 999 };
  expect((await paste(admin, [...zones, text], { server, account_id: own })).body).toMatchObject({
    zones: [{ media_id: null, interaction: { layout_id } }, { font: 'sans' }],
    left_out: 'items_missing',
  });
});

test('a clipboard that a layout could not hold is refused', async () => {
  const admin = await world.as('admin');
  const qr = { kind: 'qr', ...FULL, text: '' };
  const bad = [[], [null], [{ ...qr, kind: 'x' }], [{ kind: 'web', ...FULL, url: 'javascript:1' }], Array(51).fill(qr)];
  for (const zones of bad) expect((await paste(admin, zones, { server, account_id: 1 })).status).toBe(400);
  expect((await send(admin, '{"copied_zones":[')).body.errors).toEqual({
    clipboard: ['The clipboard holds no zones that can be pasted.'],
  });
});
