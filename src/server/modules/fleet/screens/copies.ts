import type { RunReport } from '#contract/schemas/screen.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { hintScreens } from './hints.ts';
import { isDismissed, isDuplicated, type Run, raisesDoubt, withCopiesDismissed, withSync } from './runs.ts';
import type { Screen } from './screens.ts';

// Screens whose storage was copied, and which therefore share a secret. runs.ts has the rules.

export function runsOf({ runs }: Pick<Screen, 'runs'>): Run[] {
  return JSON.parse(runs);
}

/** Locks the rows, because two copies may be talking to two processes. */
function lockRuns({ db, settings }: Platform, ids: number[]): Promise<Pick<Screen, 'id' | 'account_id' | 'runs'>[]> {
  const devices = db.selectFrom('devices').select(['id', 'account_id', 'runs']).where('id', 'in', ids).orderBy('id');
  return (settings.DATABASE_URL ? devices.forNoKeyUpdate() : devices).execute();
}

async function storeRuns({ db }: Platform, id: number, runs: Run[]): Promise<void> {
  await db
    .updateTable('devices')
    .set({ runs: JSON.stringify(runs) })
    .where('id', '=', id)
    .execute();
}

/** Gives the runs of the devices for which there was something to record. */
export async function recordRuns(
  outer: Platform,
  syncs: { screen: Screen; run: RunReport | undefined }[],
): Promise<Map<number, Run[]>> {
  const now = outer.now();
  const reports = new Map<number, RunReport[]>();
  for (const { screen, run } of syncs) {
    const runs = runsOf(screen);
    if (run && withSync(runs, run, now) !== runs) reports.set(screen.id, [...(reports.get(screen.id) ?? []), run]);
  }
  const recorded = new Map<number, Run[]>();
  if (reports.size === 0) return recorded;

  await transact(outer, async (platform) => {
    const doubtful: number[] = [];
    for (const device of await lockRuns(platform, [...reports.keys()])) {
      const before = runsOf(device);
      const after = (reports.get(device.id) ?? []).reduce((runs, run) => withSync(runs, run, now), before);
      await storeRuns(platform, device.id, after);
      recorded.set(device.id, after);
      if (raisesDoubt(before, after, now)) doubtful.push(device.id);
      if (isDuplicated(before, now) !== isDuplicated(after, now))
        platform.bus.publish('changed', { account: device.account_id, section: 'devices' });
    }
    hintScreens(platform, doubtful);
  });
  return recorded;
}

export function refuseDismissed(screen: Screen, run: RunReport | undefined): void {
  if (run && isDismissed(runsOf(screen), run)) throw new Refusal(409, 'copy_unpaired');
}

/** Has each device's copies show a pairing code. Call it in a transaction. */
export async function unpairCopies(platform: Platform, ids: number[]): Promise<void> {
  const now = platform.now();
  for (const device of await lockRuns(platform, ids)) {
    if (!isDuplicated(runsOf(device), now)) throw new Refusal(409, 'not_duplicated');
    await storeRuns(platform, device.id, withCopiesDismissed(runsOf(device), now));
  }
}
