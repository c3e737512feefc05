import { readFileSync } from 'node:fs';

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

/** One stall of the machine can spoil a try's percentile, but hardly two of three. So a miss gets two more tries. */
export async function triesOf<Result>(measure: () => Promise<Result>, meets: (result: Result) => boolean) {
  const first = await measure();
  return meets(first) ? [first] : [first, await measure(), await measure()];
}

/** The share of the cores' time that a virtual machine's host may take during a measurement. */
const MOST_STOLEN = 0.02;
const TRIES = 4;

function cpuTicks() {
  const ticks = readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 9).map(Number);
  return { all: ticks.reduce((sum, part) => sum + part), stolen: ticks[7] };
}

/** Measures again if the host took the cores meanwhile, whatever the result was. Gives the calmest try. Only on Linux. */
export async function undisturbed<Result>(measure: () => Promise<Result>) {
  const tries: { result: Result; stolen: number }[] = [];
  while (tries.length < TRIES) {
    const before = cpuTicks();
    const result = await measure();
    const after = cpuTicks();
    const stolen = (after.stolen - before.stolen) / (after.all - before.all);
    if (stolen <= MOST_STOLEN) return result;
    console.log(`  The machine's host took ${(100 * stolen).toFixed(0)}% of the cores during a try.`);
    tries.push({ result, stolen });
  }
  return tries.sort((one, other) => one.stolen - other.stolen)[0].result;
}
