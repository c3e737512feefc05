import { expect, test } from 'vitest';
import { trackChanges } from '#server/kernel/events/changes.ts';
import { devicesSection } from './section.ts';

test("what a screen reports while a user saves its device is not logged as the user's change", async () => {
  const states = [
    { id: 1, name: 'Old', status: 'offline', width: 0, muted: null },
    { id: 1, name: 'New', status: 'online', width: 1920, muted: false },
  ];
  const section: any = { ...devicesSection, load: async () => [states.shift()] };
  const changes = await trackChanges({} as any, section, [1]);
  expect(await changes()).toEqual([{ field: 'name', from: 'Old', to: 'New' }]);
});
