import { beforeAll, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { withPushed } from '#player/pushed.ts';
import type { Agent } from '../support/agent.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
let content: ReturnType<typeof publisher>;
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
});

type Screen = Awaited<ReturnType<typeof pairedScreen>>;

async function manifestOf(screen: Screen) {
  const { time: _time, commands: _commands, ...manifest } = (await screen.sync()).body;
  return manifest;
}

async function tableLayout() {
  const item_id = await content.create('dynamic_data', {});
  return content.layout({ ...FULL, kind: 'dynamic_data', item_id });
}

test("a publish's message turns each screen's manifest into the one that a sync gives", async () => {
  const screens = [await pairedScreen(admin), await pairedScreen(admin), await pairedScreen(admin)];
  const [, wired, covered] = screens;
  const device_ids = screens.map(({ id }) => id);
  const channel = await content.create('channels', { layout_id: await tableLayout(), device_ids });
  await content.publish(channel);
  await admin.post(`/rs232/${await content.create('rs232', {})}/give`, { resources: [wired.id] });
  const until = new Date(world.now() + HOUR).toISOString();
  await admin.post('/takeovers', { devices: { resources: [covered.id] }, layout_id: await tableLayout(), until });
  await content.change('channels', channel, { layout_id: await tableLayout() });

  const before = await Promise.all(screens.map(manifestOf));
  const sockets = await Promise.all(screens.map((screen) => screen.socket()));
  const heard = Promise.all(sockets.map(({ next }) => next('changed')));
  await content.publish(channel);
  const held = (await heard).map((message, index) => withPushed(before[index], message));

  expect(held).toEqual(await Promise.all(screens.map(manifestOf)));
  expect(held.map(({ sources }) => Object.keys(sources).length)).toEqual([1, 2, 2]);
  expect(held[0].sources).not.toEqual(before[0].sources);
});

test('a screen that has left the channel or been deleted since the publish is only told to ask', async () => {
  const screens = [await pairedScreen(admin), await pairedScreen(admin), await pairedScreen(admin)];
  const [stays, , deleted] = screens;
  const devices = screens.map(({ id }) => id);
  const channel = await content.create('channels', { layout_id: await content.layout(), device_ids: devices });
  await content.publish(channel);
  const sockets = await Promise.all(screens.map((screen) => screen.socket()));
  await content.change('channels', channel, { device_ids: [stays.id, deleted.id] });
  await admin.call('DELETE', `/devices/${deleted.id}`);
  await Promise.all(sockets.map(({ settle }) => settle()));

  const heard = Promise.all(sockets.map(({ next }) => next('changed')));
  const device = world.db.selectFrom('devices').select('account_id').where('id', '=', stays.id);
  const account = (await device.executeTakeFirstOrThrow()).account_id;
  world.server.platform.bus.publish('published', { account, devices });
  expect((await heard).map(({ published }) => published?.publication.channel_id)).toEqual([
    channel,
    undefined,
    undefined,
  ]);
});
