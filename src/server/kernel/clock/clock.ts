import { MINUTE } from '#contract/constants.ts';
import type { Database } from '../database/tables.ts';
import { afterRunning, afterStep, doubtedTime, type Jump } from './jumps.ts';

/** A smaller step is not noticed. */
const SMALLEST_STEP = MINUTE;

export interface Step extends Omit<Jump, 'heldFor'> {
  /** The jump that it took back. */
  undone?: Jump;
}

/** Watches the machine's clock against the time that has really passed, which nobody can set. */
export interface Clock {
  /** The time, less any jump ahead that is not believed yet. Whatever cannot be undone goes by this. */
  settled(): number;
  /** Those since the start, oldest first. */
  steps(): readonly Step[];
  /** Leaves what the next start compares its clock with. */
  save(): Promise<void>;
}

export async function openClock(db: Database, now: () => number, uptime: () => number): Promise<Clock> {
  const stored = await db.selectFrom('clock').selectAll().executeTakeFirst();
  let jumps: Jump[] = JSON.parse(stored?.jumps ?? '[]');
  let last = { time: stored?.seen_at ?? now(), uptime: uptime() };
  const steps: Step[] = [];

  function read(): number {
    const current = { time: now(), uptime: uptime() };
    const ran = current.uptime - last.uptime;
    const by = Math.round(current.time - last.time - ran);
    const after = afterStep(afterRunning(jumps, ran), by, current.time);
    if (Math.abs(by) >= SMALLEST_STEP) steps.push({ by, to: current.time, undone: after.undone });
    [jumps, last] = [after.jumps, current];
    return current.time;
  }

  return {
    settled: () => read() - doubtedTime(jumps),
    steps() {
      read();
      return steps;
    },
    async save() {
      const row = { id: 1, seen_at: read(), jumps: JSON.stringify(jumps) };
      await db
        .insertInto('clock')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    },
  };
}
