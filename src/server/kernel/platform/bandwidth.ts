import { setTimeout } from 'node:timers/promises';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';

/** Less than this costs the event loop too little to count. */
const LARGE = 64 * 1024;

/** In milliseconds: how much unused time is kept, so that one reply of ordinary size is never slowed down. */
const SAVED = 200;

/** By account, or by a guest's address: when the bytes that it has been granted are used up. */
const busyUntil = new Map<number | string, number>();

/** Waits until a large text may be read or written. Either takes the event loop, which nobody may have all the time. */
export async function waitForBandwidth(who: number | string, bytes: number): Promise<void> {
  if (bytes < LARGE) return;
  const now = performance.now();
  const start = Math.max(now - SAVED, busyUntil.get(who) ?? -Infinity);
  const end = start + (bytes / LIMITS.bytesPerSecond) * SECOND;
  busyUntil.set(who, end);
  void setTimeout(end + SAVED - now, undefined, { ref: false }).then(
    () => busyUntil.get(who) === end && busyUntil.delete(who),
  );
  if (start > now) await setTimeout(start - now);
}
