import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { createDraft } from './draft.ts';

function open() {
  const served = signal<any>({ id: 1, name: 'Menu', width: 10, version: 1 });
  const sent = [];
  const draft = createDraft<any>({
    served,
    async store(change) {
      sent.push(change);
      return { ...served.value, ...change, version: change.version + 1 };
    },
  });
  return { served, sent, draft };
}

test('the moves of one drag are undone as one, also after saving', async () => {
  const { draft, sent } = open();
  for (const width of [11, 12, 13]) draft.edit({ width }, 'drag');
  await draft.save();
  expect([sent, draft.dirty.value]).toEqual([[{ width: 13, version: 1 }], false]);
  draft.undo();
  expect([draft.value.value.width, draft.dirty.value, draft.canUndo.value]).toEqual([10, true, false]);
  draft.redo();
  expect([draft.value.value.width, draft.dirty.value]).toEqual([13, false]);
});

test("it follows another's save until the first edit, and is in conflict after", async () => {
  const { draft, served, sent } = open();
  served.value = { ...served.value, name: 'Lunch', version: 2 };
  draft.edit({ width: 20 });
  expect([draft.value.value.name, draft.conflict.value]).toEqual(['Lunch', false]);
  served.value = { ...served.value, width: 30, version: 3 };
  expect([draft.value.value.width, draft.conflict.value]).toEqual([20, true]);
  await draft.save(true);
  expect([sent, draft.conflict.value]).toEqual([[{ width: 20, version: 3 }], false]);
});

test('an edit made while saving is not lost', async () => {
  const { draft } = open();
  draft.edit({ width: 20 });
  const saving = draft.save();
  draft.edit({ name: 'Later' });
  await saving;
  expect([draft.value.value, draft.dirty.value]).toEqual([{ id: 1, name: 'Later', width: 20, version: 2 }, true]);
});
