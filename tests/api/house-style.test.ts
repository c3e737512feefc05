import { expect, test } from 'vitest';
import { publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();

test("an account keeps its own logo and colours, never its reseller's, and loses a deleted logo", async () => {
  const [admin, other, viewer] = [await world.as('admin'), await world.as('other'), await world.as('viewer')];
  const styleOf = async (agent) => (await agent.get('/house-style')).body.resource;
  const change = (agent, fields: object) => agent.call('PUT', '/house-style', fields);
  const none = { logo_id: null, primary_colour: null, secondary_colour: null };
  expect(await styleOf(admin)).toEqual(none);

  const logo_id = await publisher(admin).image('red');
  await change(admin, { logo_id });
  await change(admin, { primary_colour: '#112233' });
  expect(await styleOf(admin)).toEqual({ ...none, logo_id, primary_colour: '#112233' });
  expect((await change(other, { logo_id })).status).toBe(400);
  expect((await change(viewer, { logo_id: null })).status).toBe(403);
  expect(await styleOf(other)).toEqual(none);

  const dependents = async (id: number) => (await admin.post('/media/usage', { resources: [id] })).body.counts;
  expect(await dependents(logo_id)).toEqual({ houseStyle: 1 });
  expect(await dependents(await publisher(admin).image('blue'))).toEqual({});
  await admin.call('DELETE', `/media/${logo_id}`);
  expect(await styleOf(admin)).toEqual({ ...none, primary_colour: '#112233' });
  expect((await change(admin, { logo_id })).body.errors.logo_id[0]).toContain('has been deleted');
});
