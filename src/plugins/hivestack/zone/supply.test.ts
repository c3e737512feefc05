import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MINUTE } from '#contract/constants.ts';
import { Supply } from './supply.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function supplied(fault?: string) {
  let id = 0;
  const screen = {
    call: vi.fn(
      async (): Promise<any> => ({ ad: { id: ++id, kind: 'image', hash: 'a', duration: 5000, expires_in: MINUTE } }),
    ),
    fetchFile: vi.fn(async () => new Blob()),
    send: vi.fn(async (_path: string, _body: object) => {}),
    note() {},
  };
  const load = () => ({ loaded: Promise.resolve(fault), release() {} });
  const supply = new Supply({
    screen,
    path: '/hivestack/1',
    size: () => ({ width: 1, height: 1 }),
    now: () => 7,
    load,
  });
  supply.askIn(0);
  await vi.advanceTimersByTimeAsync(1);
  return { supply, screen };
}

test('an ad is handed out once, one that expires is replaced unreported, and a creative is fetched once', async () => {
  const { supply, screen } = await supplied();
  await vi.advanceTimersByTimeAsync(MINUTE + 10);
  expect([supply.take()?.ad.id, supply.take()]).toEqual([2, undefined]);
  expect([screen.fetchFile.mock.calls.length, screen.send.mock.calls]).toEqual([1, []]);
});

test('an ad that expired while the machine slept is not handed out', async () => {
  const { supply } = await supplied();
  vi.setSystemTime(Date.now() + MINUTE);
  expect(supply.take()).toBeUndefined();
});

test('a creative that does not load is reported as such, and asking goes on through an outage until the zone stops', async () => {
  const { supply, screen } = await supplied('Broken');
  expect([supply.take(), screen.send.mock.calls]).toEqual([
    undefined,
    [['/hivestack/1/report', { ad: 1, outcome: 'unplayable', at: 7 }]],
  ]);
  screen.call.mockRejectedValue(new Error('Offline'));
  await vi.advanceTimersByTimeAsync(MINUTE);
  supply.stop();
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(screen.call).toHaveBeenCalledTimes(3);
});
