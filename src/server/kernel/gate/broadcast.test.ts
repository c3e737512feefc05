import { expect, onTestFinished, test, vi } from 'vitest';
import { broadcast } from './broadcast.ts';

test("a fleet's broadcast lets other work and another's message through, and reaches all", async () => {
  const written: string[] = [];
  // Each write takes a tenth of a millisecond.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => written.length / 10);
  onTestFinished(() => clock.mockRestore());
  const peer = (name: string): any => ({ enqueue() {}, flush: () => written.push(name) });

  broadcast(Array(2000).fill(peer('fleet')), {});
  broadcast([peer('neighbour')], {});
  await new Promise((resolve) => setImmediate(resolve));
  expect(written).toContain('neighbour');
  expect(written.length).toBeLessThan(500);
  await expect.poll(() => written.length).toBe(2001);
});
