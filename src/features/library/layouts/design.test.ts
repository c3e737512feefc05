import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { LIMITS } from '#contract/limits.ts';
import { canvas } from '#contract/schemas/layout.ts';
import { ZONE_KINDS } from '#zones/list.ts';
import { createDraft } from '../content/draft.ts';
import { createDesign } from './design.ts';
import { covers } from './geometry.ts';
import { pressKey } from './keys.ts';
import { newZone } from './new-zone.ts';

function open(...kinds) {
  const saved = signal<any>({ id: 1, version: 1, width: 1920, height: 1080, background: '#000', zones: [] });
  async function store(change) {
    saved.value = structuredClone({ ...saved.value, ...change, version: 2 });
  }
  const draft = createDraft<any>({ saved, store, async refresh() {} });
  const design = createDesign(draft, () => true);
  for (const kind of kinds) design.add(newZone(kind, design.layout.value));
  const press = (key: string, more = {}) => pressKey(design, { key, code: key, ...more } as any);
  return { draft, design, press, order: () => design.layout.value.zones.map(({ kind }) => kind) };
}

test('the selection follows its zone through stacking, saving and undoing', async () => {
  const { draft, design, press, order } = open('text', 'clock', 'qr');
  press('BracketLeft', { shiftKey: true });
  expect([order(), design.place.value]).toEqual([['qr', 'text', 'clock'], 0]);
  await draft.save();
  expect(design.selected.value.entry.kind).toBe('qr');
  draft.undo();
  expect([order(), design.place.value]).toEqual([['text', 'clock', 'qr'], 2]);
  press('Delete');
  expect([order(), design.selected.value]).toEqual([['text', 'clock'], undefined]);
  draft.undo();
  press('PageDown');
  expect(design.selected.value.entry.kind).toBe('clock');
});

test('a size typed digit by digit loses nothing on the way, and is one step', () => {
  const { draft, design } = open('text');
  const before = design.layout.value.zones[0];
  for (const width of [38, 384, 3840]) design.resize({ width }, 'typing');
  expect(design.layout.value.zones[0]).toMatchObject({ x: 2 * before.x, width: 2 * before.width, y: before.y });
  draft.undo();
  expect(design.layout.value).toMatchObject({ width: 1920, zones: [before] });
});

test('duplicating stops at the most zones that a layout holds', () => {
  const { design, press, order } = open('qr');
  for (let copies = 0; copies < LIMITS.zonesPerLayout; copies++) press('d', { ctrlKey: true });
  expect([order().length, design.full.value]).toEqual([LIMITS.zonesPerLayout, true]);
});

test.each([
  [1920, 1080],
  [1080, 1920],
  [16, 16],
  [16_384, 90],
])('every new zone is fit to save at %i by %i', (width, height) => {
  const layout = { width, height, background: '#000000', zones: [] };
  layout.zones.push(...ZONE_KINDS.map((kind) => newZone(kind, layout)));
  expect(canvas.parse(layout)).toEqual(layout);
  expect(layout.zones.filter((zone) => !covers({ x: 0, y: 0, width, height }, zone))).toEqual([]);
});

test('a locked zone is not moved, resized or deleted, whatever else is selected', () => {
  const { design, press } = open('qr', 'text');
  design.lock(true);
  const locked = design.layout.value.zones[1];
  design.change({ x: 0, width: 50 });
  press('a', { ctrlKey: true });
  press('ArrowLeft');
  press('ArrowDown', { ctrlKey: true });
  design.align('x', 'end');
  expect(design.layout.value.zones).toMatchObject([{ x: locked.x + locked.width - 320, height: 321 }, locked]);
  press('Delete');
  expect([design.layout.value.zones, design.notices.value]).toEqual([[locked], ['locked']]);
  press('Escape');
  expect(design.notices.value).toEqual([]);
});

test('several zones are duplicated as one step, or not at all', () => {
  const { draft, design, press, order } = open('qr', 'text', 'clock');
  press('PageDown', { shiftKey: true });
  press('в', { code: 'KeyD', ctrlKey: true });
  expect(order()).toEqual(['qr', 'text', 'clock', 'text', 'clock']);
  draft.undo();
  for (let times = 0; times < 5; times++) for (const key of 'ad') press(key, { ctrlKey: true });
  expect([order().length, design.notices.value]).toEqual([48, ['no_room']]);
});

test('someone who may not add or remove interactions is left with a layout that can be saved', async () => {
  const { draft, design: permitted } = open('qr', 'text');
  const interaction = { layout_id: 2, touch: true, key: null, idle_seconds: 30 };
  permitted.change({ interaction });
  await draft.save();
  const design = createDesign(draft, () => false);
  design.selectAll();
  design.duplicate();
  expect(design.notices.value).toEqual(['interactions_dropped']);
  expect(design.layout.value.zones.filter((zone) => zone.interaction)).toHaveLength(1);
  design.selectAll();
  design.remove();
  expect([design.layout.value.zones, design.notices.value]).toMatchObject([[{ interaction }], ['interactions_stay']]);
});
