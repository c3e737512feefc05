import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepInStep } from './video-step.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** Plays a looping video of a minute for 30 s. It starts `behind` seconds late, and runs at `speed`. */
function play(behind: number, { speed = 1, seekTakes = 0, from = 10 } = {}) {
  const clip = { currentTime: (from - behind + 60) % 60, duration: 60, loop: true, playbackRate: 1 };
  const step = keepInStep(clip as any, () => from * 1000 + performance.now());
  const rates = new Set<number>();
  let seeks = 0;
  for (let tick = 0; tick < 120; tick++) {
    const before = clip.currentTime;
    step();
    rates.add(clip.playbackRate);
    if (clip.currentTime !== before) {
      seeks++;
      vi.advanceTimersByTime(seekTakes);
    }
    vi.advanceTimersByTime(250);
    clip.currentTime = (clip.currentTime + 0.25 * clip.playbackRate * speed) % 60;
  }
  return { seeks, rates: [...rates], off: Math.abs(((from + performance.now() / 1000) % 60) - clip.currentTime) };
}

test('a video that is in step is left alone', () => {
  expect(play(0.01)).toMatchObject({ seeks: 0, rates: [1] });
});

test.each([0.3, -0.3])('one that is %d s behind is nudged, also across the end of its loop', (behind) => {
  const { seeks, rates, off } = play(behind, { from: 0.1 });
  expect([seeks, rates.every((rate) => rate >= 0.9 && rate <= 1.1), off < 0.02]).toEqual([0, true, true]);
});

test('one that is far off seeks, and allows for a slow seek', () => {
  const { seeks, off } = play(5, { seekTakes: 1000 });
  expect([seeks, off < 0.02]).toEqual([2, true]);
});

test('in WebKit the rate is never changed, and only a video that is seconds off seeks', () => {
  vi.stubGlobal('navigator', { vendor: 'Apple Computer, Inc.' });
  const [near, far] = [play(1), play(5)];
  vi.unstubAllGlobals();
  expect([near, far]).toMatchObject([
    { seeks: 0, rates: [1] },
    { seeks: 1, rates: [1] },
  ]);
});

test('a device that cannot keep up does not seek all the time', () => {
  expect(play(0, { speed: 0.5 }).seeks).toBeLessThan(6);
});
