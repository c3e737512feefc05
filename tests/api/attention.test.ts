import { expect, test } from 'vitest';
import { DAY } from '#contract/constants.ts';
import { PERMISSIONS } from '#contract/permissions.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
const day = (days: number) => new Date(world.now() + days * DAY).toISOString().slice(0, 10);

/** By concern: the ids in the list that its link opens, which must be as many as it says. */
async function concerns(agent: Agent) {
  const found = {};
  for (const { name, count, filter } of (await agent.get('/dashboard')).body.attention) {
    const { body } = await agent.get(`/${name.split('_')[1]}`, filter ? { filter } : { status: 'pending' });
    expect(body.total, name).toBe(count);
    found[name] = body.resources.map(({ id }) => id).sort((a, b) => a - b);
  }
  return found;
}

test('the dashboard names what needs attention, to those who may see it, until it is mended', async () => {
  const admin = await world.as('other');
  const content = publisher(admin);
  await admin.post('/devices/operations', { operation: 'delete', selection: { filter: 'id gt 0' } });
  const [faulty, silent] = [await pairedScreen(admin), await pairedScreen(admin)];
  await expect.poll(() => concerns(admin)).toEqual({});

  // A spare one would take the place of the one that ends.
  await world.db.deleteFrom('licenses').where('device_id', 'is', null).execute();
  await faulty.sync({ content_fault: 'unplayable' });
  await world.db.updateTable('devices').set({ online: 0 }).where('id', '=', silent.id).execute();
  const endLicense = async (device: number, valid_until: number) =>
    (
      await world.db
        .updateTable('licenses')
        .set({ valid_until })
        .where('device_id', '=', device)
        .returning('id')
        .execute()
    )[0].id;
  await endLicense(silent.id, world.now() - 1);
  const license = await endLicense(faulty.id, world.now() + 3 * DAY);

  const media = [];
  for (const [colour, days] of Object.entries({ red: 7, blue: 8, lime: -1, teal: 2, gray: 2 })) {
    media.push(await content.image(colour));
    await content.change('media', media.at(-1), { valid_until: day(days) });
  }
  await content.playlist(media.slice(0, 3), 10);
  await admin.post('/playlists/operations', {
    operation: 'delete',
    resources: [await content.playlist([media[3]], 10)],
  });
  await world.db.updateTable('media').set({ status: 'failed' }).where('id', '=', media[4]).execute();

  const channel = await content.create('channels', { layout_id: await content.layout() });
  const approval = (await admin.post('/approvals', { channel_id: channel })).body.resource.id;
  const campaign = () =>
    content.create('campaigns', { items: [{ media_id: media[1] }], devices: { resources: [faulty.id] } });
  const [draft, running, stopped] = [await campaign(), await campaign(), await campaign()];
  for (const id of [running, stopped]) await admin.post(`/campaigns/${id}/publish`);
  await admin.post('/campaigns/operations', { operation: 'stop', resources: [stopped] });

  const ofMedia = { failed_media: [media[4]], ending_media: [media[0]] };
  expect(await concerns(admin)).toEqual({
    ...{ faulty_devices: [faulty.id], unlicensed_devices: [silent.id], offline_devices: [silent.id] },
    ...{ ending_licenses: [license], ...ofMedia },
    ...{ pending_approvals: [approval], draft_channels: [channel], draft_campaigns: [draft] },
  });
  expect(await concerns(await colleague(admin, outbox, ['view_media']))).toEqual(ofMedia);

  const folders: Record<string, number[]> = {};
  for (const section of ['devices', 'media', 'channels', 'campaigns'])
    folders[section] = [await content.create('folders', { section })];
  await admin.operate('patchMulti', [faulty.id], { folder: folders.devices[0] });
  const group_id = await content.create('groups', { folders });
  const rights = PERMISSIONS.filter((name) => /^(view|edit)_(devices|media|channels|campaigns)$/.test(name));
  expect(await concerns(await colleague(admin, outbox, rights, { group_id }))).toEqual({ faulty_devices: [faulty.id] });

  await faulty.sync();
  await admin.post(`/campaigns/${draft}/publish`);
  const left = Object.keys(await concerns(admin));
  expect(left.filter((name) => /faulty|campaigns/.test(name))).toEqual([]);
});
