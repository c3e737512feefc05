import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

// A kind that no other code has heard of is added to the lists, as `npm run zones` would add it.

vi.mock('#zones/list.ts', async (original) => ({ ZONE_KINDS: [...(await original<any>()).ZONE_KINDS, 'gallery'] }));
vi.mock('#zones/generated/schemas.ts', async (original) => {
  const { z } = await import('zod');
  const { id } = await import('#contract/schemas/basics.ts');
  const { box } = await import('#contract/schemas/zone-parts.ts');
  const gallery = box.extend({ kind: z.literal('gallery'), pictures: z.array(id) });
  return { SCHEMAS: { ...(await original<any>()).SCHEMAS, gallery } };
});
vi.mock('#zones/generated/kinds.ts', async (original) => ({
  KINDS: {
    ...(await original<any>()).KINDS,
    gallery: {
      mapReferences: (zone, map) => ({ pictures: zone.pictures.flatMap((id) => map('media', id) ?? []) }),
      lettering: false,
    },
  },
}));

const world = useServer();
const COLOURS = ['red', 'green', 'blue', 'teal'];
const gallery = (pictures: number[]) => ({ kind: 'gallery', ...FULL, pictures });
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

async function imagesOf(agent: Agent) {
  const ids: number[] = [];
  for (const colour of COLOURS) ids.push(await publisher(agent).image(colour));
  return ids;
}

test('a kind with a list of media ids is published with exactly their files', async () => {
  const content = publisher(admin);
  const images = await imagesOf(admin);
  const layout_id = await content.layout();
  const channel = await content.create('channels', { layout_id });
  const lists = fc.array(fc.array(fc.constantFrom(...images), { maxLength: 4 }), { maxLength: 3 });

  const publishes = fc.asyncProperty(lists, async (zones) => {
    await content.change('layouts', layout_id, { zones: zones.map(gallery) });
    await content.publish(channel);
    const { media } = await storedPublication(world.db, channel);
    const files = world.db.selectFrom('file_uses').innerJoin('files', 'files.id', 'file_id').select('hash');
    const kept = await files.where('part_id', 'is not', null).execute();
    expect(media.map(({ id }) => id)).toEqual(images.filter((id) => zones.flat().includes(id)));
    expect(kept.map(({ hash }) => hash)).toEqual(expect.arrayContaining(media.map(({ files }) => files[0].hash)));
  });
  await fc.assert(publishes, { numRuns: 15 });
});

test('its media are in use, and must be those of the account', async () => {
  const [first, second] = await imagesOf(admin);
  const layout = await publisher(admin).layout(gallery([first, second]));
  const usage = await admin.post('/media/usage', { resources: [second] });
  expect(usage.body.resources).toMatchObject([{ section: 'layouts', id: layout, direct: true }]);

  const other = await world.as('other');
  expect((await other.post('/layouts', { name: 'Ours', zones: [gallery([first])] })).status).toBe(404);
});

test("a shared template gives it none of the sharer's ids, and copies of the files that were confirmed", async () => {
  const reseller = await world.as('reseller');
  const theirs = publisher(reseller);
  const images = await imagesOf(reseller);
  const id = await theirs.create('templates', { layout_id: await theirs.layout(gallery(images)), shared: true });
  const customer = await world.as('other');
  expect((await customer.get(`/templates/${id}`)).body.resource.zones[0].pictures).toEqual([]);

  await theirs.change('templates', id, { share_files: true });
  const { zones } = (await customer.post(`/templates/${id}/layouts`, { name: 'Ours' })).body.resource;
  const nameIn = (agent: Agent) => async (id: number) => (await agent.get(`/media/${id}`)).body.resource.name;
  expect(await Promise.all(zones[0].pictures.map(nameIn(customer)))).toEqual(
    await Promise.all(images.map(nameIn(reseller))),
  );
});
