import { expect, test } from 'vitest';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ devices: 50 });

test('a server that stops with calls under way lets them end before it closes the database', async () => {
  const admin = await world.as('admin');
  const [content, screen] = [publisher(admin), await pairedScreen(admin)];
  const channel = await content.create('channels', { layout_id: await content.layout(), device_ids: [screen.id] });
  await content.publish(channel);
  await screen.socket();

  const paths = ['/devices', '/auth/status', '/layouts', `/channels/${channel}/changes`, `/devices/${screen.id}/plan`];
  const calls = Array.from({ length: 100 }, (_, index) => admin.get(paths[index % paths.length]));
  const ended = Promise.allSettled(calls);
  await Promise.any(calls);
  const { platform } = world.server;
  platform.bus.publish('published', { account: await world.accountOf('admin'), devices: [screen.id] });
  await world.restart();

  expect((await ended).map(({ status }) => status)).toContain('rejected');
  expect(
    world.logs.filter((line) => /database is closed|already been destroyed|"level":(50|"error")/.test(line)),
  ).toEqual([]);
});
