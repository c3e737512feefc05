import type { Selectable } from 'kysely';
import type { Report } from '#contract/schemas/screen.ts';
import { findRootAccount } from '#server/kernel/accounts/accounts.ts';
import { type Domain, serves } from '#server/kernel/accounts/domains.ts';
import type { Database, Tables } from '#server/kernel/database/tables.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Caller } from '#server/kernel/gate/caller.ts';
import { batcher } from '#server/kernel/platform/batcher.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { hashToken } from '#server/kernel/platform/secrets.ts';
import { reportColumns } from './reports.ts';
import { noteRefusal } from './restoring.ts';

/** A device, as seen from the screen that holds its secret. */
export type Screen = Selectable<Tables['devices']>;

/** As much of one as decides what it plays. */
export type Follower = Pick<Screen, 'id' | 'channel_id'>;

/** With its account's `ancestors`. */
type FoundScreen = Screen & { ancestors: string };

const finders = new WeakMap<Database, (hash: string) => Promise<FoundScreen | undefined>>();

/** Every call of every screen begins here, so those that come together share one query. */
export function findScreen({ db }: Platform, secret: string): Promise<FoundScreen | undefined> {
  const find =
    finders.get(db) ??
    batcher(async (hashes: string[]) => {
      const found = await db
        .selectFrom('devices')
        .innerJoin('accounts', 'accounts.id', 'devices.account_id')
        .selectAll('devices')
        .select('ancestors')
        .where('secret_hash', 'in', hashes)
        .execute();
      const byHash = new Map(found.map((screen) => [screen.secret_hash, screen]));
      return hashes.map((hash) => byHash.get(hash));
    });
  finders.set(db, find);
  return find(hashToken(secret));
}

export function servesScreen(domain: Domain | undefined, { account_id: id, ancestors }: FoundScreen): boolean {
  return serves(domain, { id, ancestors });
}

/** The screen that makes a call. Refuses any other caller. */
export async function callingScreen(platform: Platform, { bearer = '', domain }: Caller): Promise<Screen> {
  const screen = await findScreen(platform, bearer);
  // Not a 401, so the screen keeps what it has, and goes on if its account comes back.
  if (screen && !servesScreen(domain, screen)) throw new Refusal(403, 'domain.not_served');
  if (screen) return screen;
  await noteRefusal(platform, bearer);
  // A screen that is refused wipes itself. A server that was started on the wrong, empty data must not cause that.
  throw (await findRootAccount(platform)) ? new Refusal(401, 'unauthenticated') : new Refusal(503, 'unavailable');
}

/** Stores the reports that differ from the last. A screen's first also ends its pairing. */
export async function recordReports(platform: Platform, reports: { screen: Screen; report: Report }[]): Promise<void> {
  const first = reports.filter(({ screen }) => screen.last_connected === null).map(({ screen }) => screen.id);
  if (first.length > 0) await platform.db.deleteFrom('pairings').where('device_id', 'in', first).execute();

  const changed = reports.filter(({ screen, report }) => JSON.stringify(report) !== screen.report);
  if (changed.length === 0) return;
  await transact(platform, async (inner) => {
    const { db, bus } = inner;
    const failing: Screen[] = [];
    for (const { screen, report } of changed.toSorted((a, b) => a.screen.id - b.screen.id)) {
      const update = db.updateTable('devices').set(reportColumns(report)).where('id', '=', screen.id);
      // The row decides, so that two syncs at once tell of a fault only once.
      if (report.content_fault && (await update.where('faulty', '=', 0).returning('id').executeTakeFirst()))
        failing.push(screen);
      else await update.execute();
    }
    for (const [account, screens] of groupedBy(failing, ({ account_id }) => account_id))
      await emit(inner, 'playback.failed', { account, ids: screens.map(({ id }) => id) });
    for (const account of new Set(changed.map(({ screen }) => screen.account_id)))
      bus.publish('changed', { account, section: 'devices' });
  });
}
