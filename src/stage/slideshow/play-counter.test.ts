import { expect, onTestFinished, test, vi } from 'vitest';
import { PlayCounter } from './play-counter.ts';

test.each([
  [10_000, 999, []],
  [10_000, 1000, [1000]],
  [1000, 499, []],
  [1000, 980, [980]],
])('an item of %i ms that is taken away after %i ms gives the plays %j', (end, shownFor, expected) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const durations: number[] = [];
  const context = { now: () => 0, onPlayed: ({ duration }) => durations.push(duration) };
  const counter = new PlayCounter({ place: 0, context } as any);
  counter.show({ media: { id: 1 }, start: 0, playStart: 0, end } as any, 0, false);
  vi.advanceTimersByTime(shownFor);
  counter.finish();
  counter.finish();
  expect(durations).toEqual(expected);
});
