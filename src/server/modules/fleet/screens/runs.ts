import { HOUR, MINUTE, ONLINE_WINDOW, SECOND } from '#contract/constants.ts';
import type { RunReport } from '#contract/schemas/screen.ts';

// A run is one start of a player. Two machines with one secret show as two runs that are alive at the same time. When a
// sync arrives proves nothing, because it may have been held up. But each one quotes the time of the last answer that
// its run got, and the run was certainly alive then.

/** More than two tabs take to agree on which one plays, and than the clocks of the server's processes differ. */
const OVERLAP = 10 * SECOND;
/** For so long after a start, runs that may overlap are asked to sync sooner. */
const WATCHED_FOR = MINUTE;
const KEPT = { for: HOUR, most: 100 };

/** Times are by the server's clock. */
export interface Run {
  id: string;
  /** The same for the runs of one machine, and lower for a machine that was there earlier. */
  machine: number;
  started: number;
  /** These two are brought up to date only while another run is about. */
  heard: number;
  alive: number;
  /** Its machine is to forget the secret. */
  dismissed?: true;
}

type Pair = [earlier: Run, later: Run];

/** The pairs in which a run has been heard of lately, and after another had started. Runs are listed as they started. */
function rivals(runs: Run[], now: number): Pair[] {
  const current = runs.filter(({ dismissed }) => !dismissed);
  return current.flatMap((earlier, index) =>
    current
      .slice(index + 1)
      .filter((later) => earlier.heard > later.started && now - earlier.heard <= ONLINE_WINDOW)
      .map((later): Pair => [earlier, later]),
  );
}

function overlapping(runs: Run[], now: number): Pair[] {
  return rivals(runs, now).filter(
    ([earlier, later]) =>
      now - later.heard <= ONLINE_WINDOW && Math.min(earlier.alive, later.alive) >= later.started + OVERLAP,
  );
}

function unsettled(runs: Run[], now: number): Pair[] {
  const settled = new Set(overlapping(runs, now).map(([, later]) => later));
  return rivals(runs, now).filter(([, later]) => !settled.has(later));
}

export function isDuplicated(runs: Run[], now: number): boolean {
  return overlapping(runs, now).length > 0;
}

/** In how many milliseconds a run should sync again, if that would settle whether it has a copy. */
export function nextSyncIn(runs: Run[], id: string, now: number): number | undefined {
  const watched = unsettled(runs, now).filter(([, later]) => now - later.started < WATCHED_FOR);
  return watched.flat().some((run) => run.id === id) ? OVERLAP / 4 : undefined;
}

/** Whether the other runs should be asked to sync, to see if they are still there. */
export function raisesDoubt(before: Run[], after: Run[], now: number): boolean {
  const started = before.length > 0 && after.at(-1)?.id !== before.at(-1)?.id;
  return started || (rivals(before, now).length === 0 && rivals(after, now).length > 0);
}

export function isDismissed(runs: Run[], { id, previous }: RunReport): boolean {
  return (runs.find((run) => run.id === id) ?? runs.find((run) => run.id === previous))?.dismissed ?? false;
}

function withStart(runs: Run[], { id, previous }: RunReport, now: number): Run[] {
  // The latest may have been playing for months with nothing recorded.
  const kept = runs.filter((run) => run === runs.at(-1) || run.dismissed || now - run.heard < KEPT.for);
  const machine = runs.find((run) => run.id === previous)?.machine ?? nextMachine(runs);
  return [...kept, { id, machine, started: now, heard: now, alive: 0 }].slice(-KEPT.most);
}

function nextMachine(runs: Run[]): number {
  return Math.max(0, ...runs.map(({ machine }) => machine)) + 1;
}

/** The runs after a sync. It is the same list if there is nothing to record, as for nearly every sync. */
export function withSync(runs: Run[], report: RunReport, now: number): Run[] {
  const own = runs.find(({ id }) => id === report.id);
  if (!own) return withStart(runs, report, now);
  if (own === runs.at(-1) && !rivals(runs, now).flat().includes(own)) return runs;

  const alive = Math.max(own.alive, Math.min(report.last_answer ?? 0, now));
  const after = runs.map((run) => (run === own ? { ...run, heard: now, alive } : { ...run }));
  // A copy names the same previous run as the original, so it has passed for the same machine until now.
  for (const [earlier, later] of overlapping(after, now))
    if (later.machine === earlier.machine) later.machine = nextMachine(after);
  return after;
}

/** Of the machines that run together, only the one that was there first keeps the secret. */
export function withCopiesDismissed(runs: Run[], now: number): Run[] {
  const machines = overlapping(runs, now).flatMap((pair) => pair.map(({ machine }) => machine));
  const copies = machines.filter((machine) => machine > Math.min(...machines));
  return runs.map((run) => (copies.includes(run.machine) ? { ...run, dismissed: true } : run));
}
