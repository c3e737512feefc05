import { afterEach, beforeAll, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { ACCOUNT_WIDE, PERMISSIONS } from '#contract/permissions.ts';
import { matchCampaigns } from '#server/modules/publishing/campaigns/matching.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
const CAPABLE = { supportedFeatures: ['takeovers', 'campaigns'] };
let [admin, member]: Agent[] = [];
let content: ReturnType<typeof publisher>;
let [hall, shop]: Awaited<ReturnType<typeof pairedScreen>>[] = [];
let [own, foreign, ownCampaigns]: number[] = [];

beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  [hall, shop] = [await pairedScreen(admin, 'Hall', CAPABLE), await pairedScreen(admin, 'Shop', CAPABLE)];
  [own, foreign] = [await content.image('red'), await content.image('blue')];
  const folder = (section: string) => content.create('folders', { name: 'Branch', section });
  const [devices, media] = [await folder('devices'), await folder('media')];
  ownCampaigns = await folder('campaigns');
  await admin.operate('patchMulti', [shop.id], { folder: devices });
  await admin.post('/media/operations', { operation: 'patchMulti', resources: [own], data: { folder: media } });
  const folders = { devices: [devices], media: [media], campaigns: [ownCampaigns] };
  const allowed = PERMISSIONS.filter((permission) => !ACCOUNT_WIDE.includes(permission));
  member = await colleague(admin, outbox, allowed, { group_id: await content.create('groups', { folders }) });
});
afterEach(async () => {
  await admin.post('/campaigns/operations', { operation: 'stop', selection: { filter: 'id gt 0' } });
  for (const { id } of (await admin.get('/takeovers')).body.resources) await admin.call('DELETE', `/takeovers/${id}`);
});

async function campaign(filter: string, more: object = {}, agent = admin) {
  const fields = { items: [{ media_id: own }], devices: { selection: { filter } }, ...more };
  const id = await publisher(agent).create('campaigns', fields);
  expect((await agent.post(`/campaigns/${id}/publish`)).status).toBe(200);
  return id;
}

async function takeover(shown: object) {
  const until = new Date(world.now() + HOUR).toISOString();
  return (await admin.post('/takeovers', { devices: { resources: [shop.id] }, until, ...shown })).body.resource.id;
}

async function reached() {
  await matchCampaigns.run(world.server.platform);
  return [Boolean((await hall.sync()).body.campaigns), Boolean((await shop.sync()).body.campaigns)];
}

test("a device's plan leaves out the campaigns and the takeovers' content that the caller may not see", async () => {
  const plan = async (agent: Agent) => {
    const { takeovers, campaigns, snapshots, withheld } = (await agent.get(`/devices/${shop.id}/plan`)).body;
    const media = Object.values(snapshots).flatMap(({ publication }: any) => publication.media.map(({ id }) => id));
    const ids = (all: any[]) => all.map(({ id }) => id);
    return { takeovers: ids(takeovers), campaigns: ids(campaigns), media: [...new Set(media)].sort(), withheld };
  };
  const campaigns = [await campaign('id gt 0', { folder: ownCampaigns })];
  const takeovers = [await takeover({ text: 'Closed' }), await takeover({ media_id: own })].reverse();
  expect.soft(await plan(member)).toEqual({ takeovers, campaigns, media: [own], withheld: false });

  await campaign('id gt 0', { items: [{ media_id: foreign }] });
  await takeover({ media_id: foreign });
  expect(await plan(member)).toEqual({ takeovers, campaigns, media: [own], withheld: true });
  expect(await plan(admin)).toMatchObject({ media: [own, foreign], withheld: false });
  const channelsOnly = await colleague(admin, outbox, ['view_devices', 'view_channels', 'publish_channels']);
  expect(await plan(channelsOnly)).toMatchObject({ campaigns: [], withheld: true });
});

test("saving a member's selection again keeps it in the group's folders, and choosing another frees it", async () => {
  const id = await campaign('id gt 0', {}, member);
  const reachedWith = async (selection: object) => {
    await content.change('campaigns', id, { devices: { selection } });
    await admin.post(`/campaigns/${id}/publish`);
    return reached();
  };
  expect(await reachedWith({ filter: 'id gt 0' })).toEqual([false, true]);
  expect(await reachedWith({ filter: 'id gt 0', except: [shop.id] })).toEqual([false, false]);
  expect(await reachedWith({ filter: 'id ne 0' })).toEqual([true, true]);
});

test("an editor cannot bring a campaign to more screens by a channel's name", async () => {
  const editor = await colleague(admin, outbox, ['view_channels', 'edit_channels']);
  const bar = await content.create('channels', { name: 'Bar', device_ids: [hall.id] });
  const kids = await content.create('channels', { name: 'Kids', device_ids: [shop.id] });
  await campaign('channel eq Bar');
  const rename = async (id: number, name: string) => (await editor.call('PUT', `/channels/${id}`, { name })).body.code;
  expect.soft([await rename(kids, 'Bar'), await rename(bar, 'Kids')]).toEqual(Array(2).fill('campaign_would_widen'));
  expect(await rename(bar, 'Pub')).toBeUndefined();
  expect(await reached()).toEqual([true, false]);
});

test('a new name for a channel or a tag neither takes screens from a campaign nor adds any', async () => {
  const channel = await content.create('channels', { name: 'Lobby North', device_ids: [hall.id] });
  await admin.operate('tags', [hall.id], { type: 'add', tags: ['Lobby North'] });
  await admin.operate('tags', [shop.id], { type: 'add', tags: ['Till'] });
  const [[tag], [till]] = [(await admin.device(hall.id)).tags, (await admin.device(shop.id)).tags];
  const rename = async (path: string, name: string) => (await admin.call('PUT', path, { name })).body.code;

  for (const [column, path] of [
    ['channel', `/channels/${channel}`],
    ['tags', `/accountTags/${tag}`],
  ]) {
    const id = await campaign(`${column} co Lobby`);
    expect([await rename(path, 'Foyer'), await reached()]).toEqual([undefined, [true, false]]);
    expect((await admin.get(`/campaigns/${id}`)).body.resource).toMatchObject({
      devices: { selection: { filter: `(${column} co Lobby or ${column} eq Foyer)` } },
      draft: false,
    });
    if (column === 'tags') expect(await rename(`/accountTags/${till}`, 'Lobby till')).toBe('campaign_would_widen');
    await admin.post(`/campaigns/${id}/stop`);

    await rename(path, 'Atrium');
    const searching = await campaign('', { devices: { selection: { search: 'Atrium' } } });
    expect([await rename(path, 'Porch'), await reached()]).toEqual(['campaign_would_narrow', [true, false]]);
    await admin.post(`/campaigns/${searching}/stop`);
    expect(await rename(path, 'Porch')).toBeUndefined();
  }

  // A device that has ceased to match for another reason is no ground to refuse.
  await campaign('channel eq Porch and volume ne 17');
  await world.db.updateTable('devices').set({ volume: 17 }).where('id', '=', hall.id).execute();
  expect(await rename(`/channels/${channel}`, 'Gate')).toBeUndefined();
  await admin.post('/accountTags/operations', { operation: 'delete', resources: [tag, till] });
});

test('a tag or a channel that keeps a campaign off some screens cannot be deleted while that is published', async () => {
  await admin.operate('tags', [shop.id], { type: 'add', tags: ['Schools'] });
  const [tag] = (await admin.device(shop.id)).tags;
  await content.change('devices', shop.id, { media_tag_rules: [{ type: 'dontshow', tags: [tag] }] });
  const channel = await content.create('channels', { name: 'Lessons', device_ids: [shop.id] });
  for (const [filter, section, item] of [
    ['tags ne Schools', 'accountTags', tag],
    ['channel ne Lessons', 'channels', channel],
  ]) {
    const id = await campaign(filter);
    const remove = () => admin.post(`/${section}/operations`, { operation: 'delete', resources: [item] });
    expect.soft([(await remove()).body.code, await reached()]).toEqual(['campaign_would_widen', [true, false]]);
    await admin.post(`/campaigns/${id}/stop`);
    expect((await remove()).status).toBe(200);
  }
});

test("a screen that cannot fetch a takeover's files is named with that reason", async () => {
  const ids = [await takeover({ media_id: own }), await takeover({ text: 'Closed' })];
  await shop.sync({ content_fault: 'storage_full' });
  const reasonOf = async (id: number) => (await admin.get(`/takeovers/${id}/missing`)).body.resources[0].reason;
  await expect.poll(() => Promise.all(ids.map(reasonOf))).toEqual(['storage_full', 'pending']);
});
