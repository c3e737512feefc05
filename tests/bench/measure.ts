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
  console.log(`${measure.padEnd(52)}${figures}${met === false ? '   MISSED' : ''}`);
  if (met === false) process.exitCode = 1;
}
