import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { PLAYBACK_FEATURES } from '#contract/content.ts';
import { PERMISSIONS } from '#contract/permissions.ts';
import { devicePlan } from '#contract/schemas/device-plan.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let admin: Agent;
let content: ReturnType<typeof publisher>;
let old: Awaited<ReturnType<typeof pairedScreen>>;
let [red, inner, playlist_id, channel, takeover]: number[] = [];
let socket: Awaited<ReturnType<typeof old.socket>>;

beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  old = await pairedScreen(admin, 'Old', { supportedFeatures: ['reboot'] });
  const recent = await pairedScreen(admin, 'Recent', { supportedFeatures: PLAYBACK_FEATURES });
  red = await content.image('red');
  inner = await content.fullScreen(await content.image('blue'));
  const items = [{ media_id: red, start_time: '06:00', end_time: '11:00' }, { layout_id: inner }];
  playlist_id = await content.create('playlists', { items });
  const layout_id = await content.layout({ kind: 'playlist', ...FULL, playlist_id });
  channel = await content.create('channels', { layout_id, device_ids: [old.id, recent.id] });
  await content.publish(channel);
  socket = await old.socket();
  const until = new Date(world.now() + HOUR).toISOString();
  takeover = (await admin.post('/takeovers', { devices: { resources: [old.id] }, layout_id: inner, until })).body
    .resource.id;
});

async function fetchChecked(kind: string, hash: string) {
  const headers = { authorization: `Bearer ${old.secret}` };
  const bytes = Buffer.from(await (await fetch(`${world.url}/player/api/${kind}/${hash}`, { headers })).arrayBuffer());
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(hash);
  return bytes;
}

test('a screen of 1.0.0 syncs, fetches and reports under a takeover, with hours and a layout among its items', async () => {
  await socket.settle();
  const { digest, ...received } = (await old.sync()).body.publication;
  const publication = JSON.parse(String(await fetchChecked('publications', digest)));
  for (const { files } of publication.media) for (const { hash } of files) await fetchChecked('files', hash);
  // It reads only these fields, and passes over an item that has neither id.
  expect(publication.playlists[0].items).toMatchObject([
    { media_id: red, playlist_id: null, duration: null, transition: 'fade' },
    { media_id: null, playlist_id: null },
  ]);

  expect((await old.sync({ received })).status).toBe(200);
  const play = { zone: 0, started_at: world.now(), duration: 10_000, media_id: red, media_name: 'red.png' };
  const plays = [{ ...play, layout_id: publication.layout_id, layout_name: 'Untitled' }];
  expect((await old.post('/plays', old.secret, { plays })).body.success).toBe(true);
  expect(await admin.device(old.id)).toMatchObject({ status: 'online', channel_received_at: expect.any(String) });
  expect((await admin.get(`/takeovers/${takeover}/missing`)).body.resources).toMatchObject([{ name: 'Old' }]);
});

test("a device's plan has what is published, and the review counts old players only where the items need more", async () => {
  const warnings = async () => (await admin.get(`/channels/${channel}/changes`)).body.warnings;
  expect(await warnings()).toEqual([{ kind: 'old_players', name: '', devices: 1 }]);
  await content.change('playlists', playlist_id, { items: [{ media_id: red }] });
  expect(await warnings()).toEqual([]);

  const plan = devicePlan.parse((await admin.get(`/devices/${old.id}/plan`)).body);
  const { publication, takeovers } = (await old.sync()).body;
  expect(plan).toMatchObject({ publication, takeovers, timezone: 'Europe/Berlin' });
  expect(plan.snapshots[publication.digest].publication.playlists[0].items).toHaveLength(2);
  expect(plan.snapshots[takeovers[0].digest].publication.items).toMatchObject([{ layout_id: inner }]);
  const { snapshots } = (await admin.get(`/devices/${old.id}/plan`, { without: 'channel' })).body;
  expect(Object.keys(snapshots)).toEqual([takeovers[0].digest]);
});

test('the review counts the players that would leave a zone empty', async () => {
  const layout_id = await content.layout({ kind: 'countdown', ...FULL, date: '2040-01-01' });
  await content.change('channels', channel, { layout_id });
  const { warnings } = (await admin.get(`/channels/${channel}/changes`)).body;
  expect(warnings).toEqual([{ kind: 'old_players', name: '', devices: 1 }]);
});

test("a plan needs the right to see content, and a group's member the folders of both device and channel", async () => {
  const status = async (agent: Agent) => (await agent.get(`/devices/${old.id}/plan`)).status;
  expect(await status(await colleague(admin, outbox, ['view_devices', 'view_channels']))).toBe(403);

  const devices = await content.create('folders', { name: 'Branch', section: 'devices' });
  const channels = await content.create('folders', { name: 'Branch', section: 'channels' });
  const group_id = await content.create('groups', { folders: { devices: [devices], channels: [channels] } });
  const member = await colleague(admin, outbox, PERMISSIONS, { group_id });
  expect(await status(member)).toBe(404);
  await admin.operate('patchMulti', [old.id], { folder: devices });
  expect(await status(member)).toBe(403);
  await content.change('channels', channel, { folder: channels });
  expect(await status(member)).toBe(200);
});
