import { expect, test } from 'vitest';
import { screenShowing } from '../support/plugins.ts';
import { publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();

test('what is not entered reaches the screen as not entered, and a bad declaration changes nothing', async () => {
  const admin = await world.as('admin');
  const id = await publisher(admin).create('allergy_info', { dishes: [{ name: 'Soup', allergens: { milk: 'free' } }] });
  const screen = await screenShowing(admin, 'allergy_info', id);
  const save = (fields: object) => admin.call('PUT', `/allergy_info/${id}`, { dishes: [{ name: 'Soup', ...fields }] });

  for (const bad of [
    { allergens: { dairy: 'contains' } },
    { allergens: { milk: false } },
    { contains: ['milk'] },
    { allergens: { gluten: 'free' }, kinds: ['wheat'] },
  ])
    expect((await save(bad)).status, JSON.stringify(bad)).toBe(400);
  expect((await screen.source()).dishes[0].allergens).toEqual({ milk: 'free' });

  await save({ allergens: { gluten: 'contains' }, kinds: ['wheat'] });
  expect((await screen.source()).dishes[0].allergens).toEqual({ gluten: 'contains' });
  expect(await screen.source(await publisher(admin).create('allergy_info', {}))).toBe(404);
});
