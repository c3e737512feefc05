import { sql } from 'kysely';
import { success } from '#contract/schemas/basics.ts';
import type { Play } from '#contract/schemas/publication.ts';
import { plays } from '#contract/schemas/publication.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { callingScreen, type Screen } from '#server/modules/fleet/index.ts';
import { countInReports, type ReportedPlay } from './counting.ts';

/** Of plays that are stored already, those that went on after a reload, with their new duration stored. */
async function lengthen({ db }: Platform, screen: Screen, plays: Play[]): Promise<ReportedPlay[]> {
  const keyOf = ({ started_at, zone, media_id }: Play): string => `${started_at}/${zone}/${media_id}`;
  const durations = new Map(plays.map((play) => [keyOf(play), play.duration]));
  const starts = plays.map(({ started_at }) => started_at);
  const own = db.selectFrom('plays').selectAll().where('device_id', '=', screen.id);
  const grown: ReportedPlay[] = [];
  for (const stored of await own.where('started_at', 'in', starts).orderBy('started_at').orderBy('zone').execute()) {
    const duration = durations.get(keyOf(stored)) ?? 0;
    if (duration <= stored.duration) continue;
    const { numUpdatedRows } = await db
      .updateTable('plays')
      .set({ duration })
      .where('device_id', '=', screen.id)
      .where('started_at', '=', stored.started_at)
      .where('zone', '=', stored.zone)
      // Another request may have brought the same.
      .where('duration', '=', stored.duration)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) grown.push({ ...stored, duration, counted: stored.duration });
  }
  return grown;
}

/** A play that is sent again is counted once. It carries its own names, so it outlives its media and its device. */
export async function recordPlays(platform: Platform, screen: Screen, plays: Play[]): Promise<void> {
  if (plays.length === 0) return;
  await transact(platform, async (inner) => {
    const fresh = await inner.db
      .insertInto('plays')
      .values(plays.map((play) => ({ ...play, account_id: screen.account_id, device_id: screen.id })))
      .onConflict((conflict) => conflict.columns(['device_id', 'started_at', 'zone']).doNothing())
      .returningAll()
      .execute();
    const grown = fresh.length < plays.length ? await lengthen(inner, screen, plays) : [];
    await countInReports(inner, screen, [...fresh, ...grown]);
  });
}

/** For a member of a group, on the devices in their folders. */
export async function countPlays({ db, actor }: Context, mediaIds: number[]): Promise<number> {
  let total = 0;
  for await (const ids of batches(mediaIds)) {
    const plays = db
      .selectFrom('plays')
      .select(sql<number>`count(*)`.as('count'))
      .where('media_id', 'in', ids)
      .$if(actor.group?.folders.has('devices') === true, (all) =>
        all.where('device_id', 'in', db.selectFrom('devices').select('id')),
      );
    total += (await plays.executeTakeFirstOrThrow()).count;
  }
  return total;
}

/** Under the player's base. */
export const playsRoute: Route = route({
  method: 'POST',
  path: '/plays',
  summary: 'With the secret: report what was played. Sending a play again does no harm',
  access: 'open',
  body: plays,
  reply: success,
  async handle(shared, { body, caller }) {
    const screen = await callingScreen(shared, caller);
    const platform = onBehalfOf(shared, screen.account_id);
    await consumeRateLimit(platform, 'playsPerScreen', screen.id, body.plays.length);
    await recordPlays(platform, screen, body.plays);
    return DONE;
  },
});
