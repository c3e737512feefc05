import { DAY, HOUR } from '#contract/constants.ts';

/** A shorter jump is believed at once. */
const TOLERANCE = HOUR;
/** A longer one is believed once the server has run for so long without its being taken back. */
export const PROBATION = DAY;

/** A step of the machine's clock that is not believed yet. To a server that starts, its downtime looks the same. */
export interface Jump {
  /** Negative if it went back. */
  by: number;
  /** What the clock said just after it. */
  to: number;
  /** How long the server has run since. */
  heldFor: number;
}

export function afterRunning(jumps: Jump[], time: number): Jump[] {
  return jumps.map((jump) => ({ ...jump, heldFor: jump.heldFor + time })).filter(({ heldFor }) => heldFor < PROBATION);
}

/** A step against the latest jumps takes them back. `undone` is the earliest of those. */
export function afterStep(jumps: Jump[], by: number, to: number): { jumps: Jump[]; undone?: Jump } {
  if (Math.abs(by) <= TOLERANCE) return { jumps };
  const latest = jumps.at(-1);
  if (!latest || Math.sign(latest.by) === Math.sign(by)) return { jumps: [...jumps, { by, to, heldFor: 0 }] };
  return { undone: latest, ...afterStep(jumps.slice(0, -1), latest.by + by, to) };
}

/** How far the clock may be ahead. */
export function doubtedTime(jumps: Jump[]): number {
  return jumps.reduce((sum, { by }) => sum + Math.max(0, by), 0);
}
