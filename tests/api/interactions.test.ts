import { beforeAll, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let admin: Agent;
let content: ReturnType<typeof publisher>;
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
});

const PLAIN = { kind: 'text', ...FULL, text: 'Go' };
const leading = (layout_id: number, more = {}) => ({ ...PLAIN, interaction: { layout_id, ...more } });

async function published(channel: number) {
  await content.publish(channel);
  const { layouts, media } = await storedPublication(world.db, channel);
  return [layouts, media].map((items) => items.map(({ id }) => id));
}

test('a circle of layouts is published whole, is in use, and can lose a member', async () => {
  const [first, image] = [await content.layout(), await content.image('red')];
  const third = await content.layout({ kind: 'media', ...FULL, media_id: image }, leading(first));
  const second = await content.layout(leading(third));
  await content.change('layouts', first, { zones: [leading(second), leading(first)] });
  const channel = await content.create('channels', { layout_id: first });
  expect(await published(channel)).toEqual([[first, second, third], [image]]);

  await content.change('layouts', third, { background: '#112233' });
  expect((await admin.post('/layouts/usage', { resources: [third] })).body.resources).toMatchObject([
    { section: 'layouts', id: first, direct: false },
    { section: 'layouts', id: second, direct: true },
    { section: 'channels', id: channel, draft: true },
  ]);

  await admin.call('DELETE', `/layouts/${third}`);
  expect(await published(channel)).toEqual([[first, second], []]);
  await content.change('layouts', second, { zones: [leading(third), PLAIN] });
  await admin.call('DELETE', `/layouts/${first}`);
  expect((await admin.post(`/channels/${channel}/publish`)).body.code).toBe('layout_deleted');
});

test('adding and changing each need their permission, and the rest of the layout needs neither', async () => {
  const target = await content.layout();
  const changes = [
    [PLAIN, { ...leading(target), text: 'Reworded' }],
    [leading(target), leading(target, { key: 'm' })],
    [leading(target, { idle_seconds: 9 })],
    [PLAIN],
  ];
  async function statuses(...permissions: string[]) {
    const user = await colleague(admin, outbox, ['view_layouts', 'edit_layouts', ...permissions]);
    const found = [];
    for (const zones of changes)
      found.push((await user.call('PUT', `/layouts/${await content.layout(leading(target))}`, { zones })).status);
    return found;
  }
  expect(await statuses()).toEqual([200, 403, 403, 403]);
  expect(await statuses('add_interactions')).toEqual([200, 200, 403, 403]);
  expect(await statuses('edit_interactions')).toEqual([200, 403, 200, 200]);
});

test("an interaction needs a trigger, and a layout of the account's own", async () => {
  const [own, foreign] = [await content.layout(), await publisher(await world.as('other')).layout()];
  const save = (zone: object) => admin.call('PUT', `/layouts/${own}`, { zones: [zone] });
  expect((await save(leading(foreign))).status).toBe(404);
  expect((await save(leading(own, { touch: false }))).body.errors).toHaveProperty(['zones.0.interaction']);
  expect((await admin.get(`/layouts/${own}`)).body.resource.zones).toEqual([]);
});

test('a shared template keeps its interactions at home only', async () => {
  const reseller = await world.as('reseller');
  const own = publisher(reseller);
  const target = await own.layout();
  const id = await own.create('templates', { layout_id: await own.layout(leading(target)), shared: true });
  const seenBy = async (agent: Agent) => (await agent.get(`/templates/${id}`)).body.resource.zones[0].interaction;
  expect([(await seenBy(reseller)).layout_id, await seenBy(admin)]).toEqual([target, undefined]);
});
