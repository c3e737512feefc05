import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { createArrangement } from './arrangement.ts';

const section: any = {
  filing: {},
  columns: [{ id: 'name', required: true }, { id: 'status' }, { id: 'extra', hidden: true }],
};

function setUp(served: object = { autosave: false, preferences: { columns: [], sorting: [] } }) {
  const store = vi.fn(async (_: any) => {});
  const requested = signal<any>(undefined);
  const arrangement = createArrangement(section, { served: signal<any>(served), requested, edits: signal({}), store });
  return { arrangement, store, requested, shown: () => arrangement.visible.value.map(({ id }) => id) };
}
afterEach(() => vi.useRealTimers());

test('saved preferences apply, but cannot hide a required column or bring back an unknown one', () => {
  const columns = [
    { id: 'gone', position: 0 },
    { id: 'extra', visible: true, position: 1 },
    { id: 'name', visible: false, position: 2 },
  ];
  expect(setUp({ preferences: { columns, sorting: [] } }).shown()).toEqual(['extra', 'name', 'status']);
});

test('widths stay between 150 and 750', () => {
  const { arrangement } = setUp();
  arrangement.resize('name', 9000);
  arrangement.resize('status', 10);
  expect(arrangement.widths.value).toMatchObject({ name: 750, status: 150 });
});

test('a change that is taken back by hand is no change, and Revert asks for the saved order again', () => {
  const { arrangement, requested, shown } = setUp();
  arrangement.toggle('status');
  arrangement.toggle('status');
  expect(arrangement.changed.value).toBe(false);
  arrangement.move('status', 'name');
  arrangement.sortBy('name');
  expect([shown(), requested.value]).toEqual([['status', 'name'], { id: 'name', desc: false }]);
  arrangement.revert();
  expect([shown(), requested.value]).toEqual([['name', 'status'], { id: 'id', desc: true }]);
});

test('with auto-save on, it saves once, 2,000 ms after the last change', async () => {
  vi.useFakeTimers();
  const { arrangement, store } = setUp({ autosave: true, preferences: { columns: [], sorting: [] } });
  arrangement.resize('name', 200);
  await vi.advanceTimersByTimeAsync(1500);
  arrangement.resize('name', 300);
  await vi.advanceTimersByTimeAsync(1999);
  expect(store).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(store).toHaveBeenCalledOnce();
  expect([store.mock.calls[0][0].preferences.columns[0].width, arrangement.changed.value]).toEqual([300, false]);
});

test('spare columns show where they fit, and saving a view neither freezes them nor sends a width that is refused', async () => {
  const columns = [
    { id: 'name', width: 300 },
    { id: 'tags', spare: true },
    { id: 'status', width: 130 },
  ];
  const store = vi.fn(async (_: any) => {});
  const ports = { served: signal<any>(undefined), requested: signal<any>(undefined), edits: signal({}), store };
  const arrangement = createArrangement({ ...section, columns, views: { gallery: () => null } }, ports);
  function widthsIn(room: number) {
    arrangement.room.value = room;
    return arrangement.visible.value.map(({ id }) => arrangement.widths.value[id]);
  }
  expect([widthsIn(579), widthsIn(400)]).toEqual([
    [300, 130],
    [270, 130],
  ]);
  arrangement.showAs('gallery');
  await arrangement.save();
  expect([arrangement.view.value, widthsIn(580)]).toEqual(['gallery', [300, 150, 130]]);
  arrangement.toggle('tags');
  await arrangement.save();
  expect(store.mock.calls[1][0].preferences.columns.map(({ width }) => width)).toEqual([300, 150, undefined]);
});
