import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aligned, around, distributed, fittedInto, isCaught, movedTogether, restacked } from './arranging.ts';
import { covers } from './geometry.ts';
import { middleOf, outlineOf, resizedRotated, rotate, rotationTowards } from './rotation.ts';

const HD = { x: 0, y: 0, width: 1920, height: 1080 };
const between = (min: number, max: number) => fc.integer({ min, max });
const angles = between(-180, 180);
const box = fc.record({ x: between(0, 1500), y: between(0, 700), width: between(1, 420), height: between(1, 380) });
const turned = fc.tuple(box, angles).map(([one, rotation]) => ({ ...one, rotation }));
const several = fc.array(turned, { minLength: 1, maxLength: 6 });
const offsets = (most: number) => fc.record({ x: between(-most, most), y: between(-most, most) });
const axes = fc.constantFrom(['x', 'width'] as const, ['y', 'height'] as const);
/** So far from the edges of `VAST` that none is met. */
const inland = (one) => ({ ...one, x: one.x + 5000, y: one.y + 5000 });
const VAST = { width: 16_000, height: 16_000 };

function expectInside(one, layout = HD) {
  expect([one.x, one.y, one.width, one.height].every(Number.isInteger) && covers(layout, one)).toBe(true);
}

test('zones that move together keep their distances, and stay inside', () => {
  fc.assert(
    fc.property(several, offsets(3000), fc.array(box, { maxLength: 3 }), (boxes, offset, others) => {
      const after = movedTogether(boxes, offset, HD, { others, reach: 12 }).boxes;
      for (const one of after) expectInside(one);
      expect(new Set(after.map(({ x, y }, index) => `${x - boxes[index].x} ${y - boxes[index].y}`)).size).toBe(1);
    }),
  );
});

test('a rotated zone snaps by the edges that are seen', () => {
  const upright = { x: 400, y: 300, width: 400, height: 100, rotation: 90 };
  const snapping = { others: [{ x: 0, y: 0, width: 500, height: 10 }], reach: 10 };
  const { boxes, guides } = movedTogether([upright], { x: -46, y: 0 }, HD, snapping);
  expect([boxes[0].x, guides.x]).toEqual([350, [500]]);
});

test('aligning puts the edges that are seen on one line, and changes nothing else', () => {
  const sides = fc.constantFrom(['start', 0] as const, ['center', 0.5] as const, ['end', 1] as const);
  fc.assert(
    fc.property(several, axes, sides, (near, [axis, length], [side, share]) => {
      for (const one of aligned(near, axis, side, HD, HD)) expectInside(one);
      const boxes = near.map(inland);
      const to = around(boxes.map(outlineOf));
      for (const [index, one] of aligned(boxes, axis, side, to, VAST).entries()) {
        const seen = outlineOf({ ...boxes[index], ...one });
        expect(Math.abs(seen[axis] + share * seen[length] - to[axis] - share * to[length])).toBeLessThanOrEqual(0.5);
        expect(boxes[index]).toMatchObject({ ...one, [axis]: boxes[index][axis] });
      }
    }),
  );
});

test('distributing leaves equal gaps between the outer two, which stay', () => {
  fc.assert(
    fc.property(fc.array(box.map(inland), { minLength: 3, maxLength: 7 }), axes, (unsorted, [axis, length]) => {
      const boxes = unsorted.toSorted((a, b) => middleOf(a)[axis] - middleOf(b)[axis]);
      const row = distributed(boxes, axis, VAST);
      const gaps = row.slice(1).map((one, index) => one[axis] - row[index][axis] - row[index][length]);
      expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThanOrEqual(1);
      expect([row[0], row.at(-1)]).toEqual([boxes[0], boxes.at(-1)]);
    }),
  );
});

test('resizing a rotated zone keeps the far corner still, and the near one under the pointer', () => {
  const ends = fc.constantFrom(['start', -1] as const, ['end', 1] as const);
  fc.assert(
    fc.property(turned, ends, ends, offsets(100), (small, [x, across], [y, down], offset) => {
      expectInside(resizedRotated(small, { x, y }, { x: 30 * offset.x, y: 30 * offset.y }, HD));
      const before = inland({ ...small, width: small.width + 200, height: small.height + 200 });
      const after = resizedRotated(before, { x, y }, offset, VAST);
      function corner(of, way: number) {
        const arm = rotate({ x: (way * across * of.width) / 2, y: (way * down * of.height) / 2 }, before.rotation);
        return { x: middleOf(of).x + arm.x, y: middleOf(of).y + arm.y };
      }
      for (const axis of ['x', 'y']) {
        expect(Math.abs(corner(after, -1)[axis] - corner(before, -1)[axis])).toBeLessThan(0.51);
        expect(Math.abs(corner(after, 1)[axis] - corner(before, 1)[axis] - offset[axis])).toBeLessThan(1.25);
      }
    }),
  );
});

test('a zone turns to face the pointer, and rests at eighths of a turn', () => {
  const point = { x: 1460, y: 560 };
  expect([rotationTowards(HD, point, false), rotationTowards(HD, point, true)]).toEqual([92, 90]);
});

test('zones fit a layout of any size, keep their shape, and stay as they are in one of their own size', () => {
  fc.assert(
    fc.property(box, between(16, 8000), between(16, 8000), (one, width, height) => {
      const zone: any = { ...one, kind: 'text', size: 64, radius: 20, shadow: 150 };
      const [fitted] = fittedInto([zone], HD, { width, height });
      const factor = Math.min(width / HD.width, height / HD.height);
      expectInside(fitted, { ...HD, width, height });
      for (const field of ['width', 'height', 'radius'])
        expect(Math.abs(fitted[field] - factor * zone[field])).toBeLessThanOrEqual(1);
      expect(fitted.shadow).toBeLessThanOrEqual(200);
      expect(fittedInto([zone], HD, HD)).toEqual([zone]);
    }),
  );
});

test('restacking keeps the order among the chosen and among the rest', () => {
  const list = [...'abcdef'];
  fc.assert(
    fc.property(fc.subarray(list), between(-7, 7), (chosen, by) => {
      const after = restacked(list, chosen, by);
      for (const kept of [true, false]) {
        const among = (entry: string) => chosen.includes(entry) === kept;
        expect(after.filter(among)).toEqual(list.filter(among));
      }
    }),
  );
  expect([1, -1, 9].map((by) => restacked(list, ['a', 'c'], by).join(''))).toEqual(['badcef', 'acbdef', 'bdefac']);
});

test('a marquee takes what it touches, but not the picture that it lies on', () => {
  const marquee = { x: -20, y: -20, width: 300, height: 300 };
  const boxes = [HD, { x: 250, y: 250, width: 99, height: 99 }, { x: 300, y: 0, width: 99, height: 99 }];
  expect(boxes.map((one) => isCaught(one, marquee, HD))).toEqual([false, true, false]);
});
