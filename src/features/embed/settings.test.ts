import { expect, test, vi } from 'vitest';
import { createSettings } from './settings.ts';

const inherited = { uuid: 'parent', product_name: 'Northlight' };

function withoutBrand(call) {
  return createSettings(
    call,
    { brand: { resource: null, applied: inherited, open_signup: true }, origins: [] },
    'Acme',
  );
}

test('saving origins alone creates no brand, and the inherited look stays', async () => {
  const call = vi.fn(async () => ({ origins: ['https://example.com'] }));
  const settings = withoutBrand(call);
  settings.editOrigins(['https://EXAMPLE.com/']);
  await settings.save();
  expect(call.mock.calls.map(([path]) => path)).toEqual(['/embed/origins']);
  expect([settings.origins.value, settings.changed.value, settings.branding.value]).toEqual([
    ['https://example.com'],
    false,
    inherited,
  ]);
});

test('a half-typed colour is not drawn, and an edit that is undone is no change', () => {
  const settings = withoutBrand(vi.fn());
  settings.editBrand({ primary_colour: '#12' });
  expect(settings.branding.value).toMatchObject({ product_name: 'Acme', primary_colour: null });
  settings.editBrand({ primary_colour: null });
  expect(settings.changed.value).toBe(false);
});

test('what is typed while a save is under way is kept', async () => {
  const settings = withoutBrand(async () => ({ resource: { uuid: 'own', product_name: 'One' } }));
  settings.editBrand({ product_name: 'One' });
  const saving = settings.save();
  settings.editBrand({ product_name: 'One more' });
  await saving;
  expect([settings.brand.value.product_name, settings.changed.value]).toEqual(['One more', true]);
});
