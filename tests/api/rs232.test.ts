import { beforeAll, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { capableScreen } from '../support/commands.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const commands = [
  { name: 'On', data: 'PW1', ending: 'cr', when: 'on' },
  { name: 'Ask', format: 'hex', data: '0xaa, 0x00' },
];
const create = (section: string, fields: object) => publisher(admin).create(section, fields);
const give = (agent: Agent, id: number, ...resources: number[]) => agent.post(`/rs232/${id}/give`, { resources });

async function sourceOf(screen: { secret: string }, id: number) {
  const response = await fetch(`${world.url}/player/api/sources/rs232/${id}`, {
    headers: { authorization: `Bearer ${screen.secret}` },
  });
  return response.ok ? ((await response.json()) as any).source : response.status;
}

test('a set reaches the screens that it is given to, and leaves them while in the trash or once taken', async () => {
  const [id, screen, other] = [
    await create('rs232', { commands }),
    await pairedScreen(admin),
    await pairedScreen(admin),
  ];
  const socket = await screen.socket();
  async function after(change: Promise<unknown>) {
    await change;
    await socket.settle();
    return [socket.heard('changed').length, Object.keys((await screen.sync()).body.sources).length];
  }
  expect(await after(give(admin, id, screen.id))).toEqual([1, 1]);
  expect(await after(publisher(admin).change('rs232', id, { baud_rate: 19_200 }))).toEqual([2, 1]);
  expect(await sourceOf(screen, id)).toMatchObject({ port: { baud_rate: 19_200 }, on: ['50 57 31 0D'], off: [] });
  expect(await sourceOf(other, id)).toBe(404);
  expect(await after(admin.call('DELETE', `/rs232/${id}`))).toEqual([3, 0]);
  expect(await sourceOf(screen, id)).toBe(404);
  expect(await after(admin.post('/trash/rs232/operations', { operation: 'restore', resources: [id] }))).toEqual([4, 1]);
  expect(await after(admin.post(`/rs232/${id}/take`, { resources: [screen.id] }))).toEqual([5, 0]);
});

test('a command goes as it was when sent to the screens that report a port, and its reply comes back', async () => {
  const id = await create('rs232', { commands });
  const [screen, portless, unrelated] = [
    await capableScreen(admin),
    await capableScreen(admin, ['reboot']),
    await capableScreen(admin),
  ];
  await give(admin, id, screen.id, portless.id);
  const send = async (body: object) => (await admin.post(`/rs232/${id}/send`, { command: 'Ask', ...body })).status;
  expect([
    await send({ resources: [portless.id] }),
    await send({ resources: [unrelated.id] }),
    await send({ command: 'No' }),
    await send({}),
  ]).toEqual([409, 404, 400, 200]);
  await publisher(admin).change('rs232', id, { commands: [] });

  const [order, ...more] = await screen.collect();
  expect([order, more]).toMatchObject([{ name: 'serial', data: { hex: 'AA 00', port: { baud_rate: 9600 } } }, []]);
  await screen.sync({ results: [{ id: order.id, reply: '4F 4B' }] });
  expect([await screen.commands(), await portless.commands(), await unrelated.commands()]).toMatchObject([
    [{ status: 'done', reply: '4F 4B' }],
    [{ failure: 'unsupported' }],
    [],
  ]);
});

test.each([
  [{ commands: [{ name: 'A', format: 'hex', data: 'A 1' }] }, 'is not hex'],
  [{ commands: [{ name: 'A', data: '' }] }, '1 to 256 bytes'],
  [{ commands: [{ name: 'A', data: 'я'.repeat(129) }] }, '1 to 256 bytes'],
  [{ commands: [commands[0], commands[0]] }, 'Two commands'],
  [{ commands, data_bits: 7 }, '7 data bits'],
])('a set that could not be sent is refused (%#)', async (fields, cause) => {
  const { status, body } = await admin.post('/rs232', { name: 'Bad', ...fields });
  expect([status, JSON.stringify(body.errors)]).toEqual([400, expect.stringContaining(cause)]);
});

test("choosing devices needs the right to edit them, and a group's member reaches only those in their folders", async () => {
  const [id, mine, hidden] = [
    await create('rs232', { commands }),
    await capableScreen(admin),
    await capableScreen(admin),
  ];
  const folder = await create('folders', { section: 'devices' });
  await admin.operate('patchMulti', [mine.id], { folder });
  await give(admin, id, hidden.id);
  const rights = ['view_rs232', 'edit_rs232'];
  const blind = await colleague(admin, outbox, rights);
  const shared = await create('folders', { section: 'rs232' });
  await publisher(admin).change('rs232', id, { folder: shared });
  const group_id = await create('groups', { folders: { devices: [folder], rs232: [shared] } });
  const member = await colleague(admin, outbox, [...rights, 'view_devices', 'edit_devices'], { group_id });
  const seenBy = async (agent: Agent) =>
    (await agent.get(`/rs232/${id}`)).body.resource.devices.map((device) => device.id);

  const replies = [
    await give(blind, id, mine.id),
    await blind.post(`/rs232/${id}/send`, { command: 'On' }),
    await member.post(`/rs232/${id}/take`, { resources: [hidden.id] }),
    await give(member, id, mine.id),
    await member.post(`/rs232/${id}/send`, { command: 'On' }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 404, 200, 200]);
  expect([await seenBy(blind), await seenBy(member), await hidden.collect()]).toEqual([[], [mine.id], []]);
  await member.post(`/rs232/${id}/take`, { selection: { filter: 'id gt 0' } });
  expect(await seenBy(admin)).toEqual([hidden.id]);
});
