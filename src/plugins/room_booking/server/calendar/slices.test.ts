import { expect, test } from 'vitest';
import { inSlices } from './slices.ts';

test('a series that never ends is stopped', () => {
  function endless(): void {
    for (;;);
  }
  expect(() => inSlices([1], endless)).toThrow(expect.objectContaining({ code: 'calendar.endless' }));
});
