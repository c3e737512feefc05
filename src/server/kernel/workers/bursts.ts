/** In milliseconds. Work that begins so soon after the last has ended continues its burst. */
const LONGEST_GAP = 500;

/** By lane and account. */
const bursts = new Map<string, { began: number; running: number; ending?: NodeJS.Timeout }>();

/** Runs `work`, and tells it for how many milliseconds work under this key has gone on without a real break. */
export async function inBurst<Result>(key: string, work: (elapsed: number) => Promise<Result>): Promise<Result> {
  const burst = bursts.get(key) ?? { began: performance.now(), running: 0 };
  bursts.set(key, burst);
  clearTimeout(burst.ending);
  burst.running++;
  try {
    return await work(performance.now() - burst.began);
  } finally {
    if (--burst.running === 0) burst.ending = setTimeout(() => bursts.delete(key), LONGEST_GAP).unref();
  }
}
