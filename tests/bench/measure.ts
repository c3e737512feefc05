export const RUNS = 7;

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a row of the report. A missed target fails the run, once all rows are out. */
export function report(measure: string, figures: string, met?: boolean) {
  console.log(`${measure.padEnd(51)} ${figures}${met === false ? '   MISSED' : ''}`);
  if (met === false) process.exitCode = 1;
}

/** Ratios move by this much between runs on a shared machine, with nothing changed. */
const NOISE = 1.1;

/** For a time or a ratio of times. Bytes and counts have no noise. */
export const within = (figure: number, target: number) => figure <= target * NOISE;
