import fc from 'fast-check';
import { expect, test } from 'vitest';
import { interactionChanges, interactionForKey } from './interactions.ts';

const leading = (layout_id: number, key: string | null = null) => ({
  interaction: { layout_id, key, touch: true, idle_seconds: 30 },
});
const zones = fc.array(
  fc.oneof(
    fc.constant({}),
    fc.integer({ min: 1, max: 3 }).map((id) => leading(id)),
  ),
);

test('restacking changes nothing, one more adds, and one less or one other edits', () => {
  fc.assert(
    fc.property(zones, fc.integer({ min: 1, max: 3 }), (some, id) => {
      const more = [...some, leading(id)];
      expect(interactionChanges(some, [{}, ...some.toReversed()])).toEqual({ adds: false, edits: false });
      expect(interactionChanges(some, more)).toEqual({ adds: true, edits: false });
      expect(interactionChanges(more, some)).toEqual({ adds: false, edits: true });
      expect(interactionChanges(more, [...some, leading(id, 'x')])).toEqual({ adds: false, edits: true });
    }),
  );
});

test('a key goes to the foremost zone that listens for it, in either case', () => {
  const all = [leading(1, 'm'), leading(2, 'M'), leading(3, 'F1'), leading(4), {}];
  expect(['m', 'M', 'F1', 'f'].map((key) => interactionForKey(all, key)?.layout_id)).toEqual([2, 2, 3, undefined]);
});
