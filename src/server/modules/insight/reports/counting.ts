import { DAY } from '#contract/constants.ts';
import type { Play } from '#contract/schemas/publication.ts';
import { dayAt } from '#domain/days.ts';
import { clockOf } from '#server/kernel/platform/clocks.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Screen } from '#server/modules/fleet/index.ts';
import { replaceEndedLicenses } from '#server/modules/tenancy/index.ts';
import { coveredUntil } from './coverage.ts';
import { Tally } from './totals.ts';

/** `counted` is the duration with which a play is in the totals already. */
export type ReportedPlay = Play & { counted?: number };

/** A play names its campaign only by id. One that has been purged keeps the name that was last counted. */
async function campaignNames({ db }: Platform, screen: Screen, plays: Play[]): Promise<Map<number, string>> {
  const ids = [...new Set(plays.flatMap(({ campaign_id }) => campaign_id ?? []))];
  if (ids.length === 0) return new Map();
  const own = db.selectFrom('campaigns').select(['id', 'name']).where('account_id', '=', screen.account_id);
  return new Map((await own.where('id', 'in', ids).execute()).map(({ id, name }) => [id, name]));
}

/** Adds plays that are new or have grown to the daily totals. Call it in the transaction that stores them. */
export async function countInReports(platform: Platform, screen: Screen, plays: ReportedPlay[]): Promise<void> {
  let until = (await coveredUntil(platform, [screen.id])).get(screen.id);
  if (until !== undefined && until <= platform.now()) {
    await replaceEndedLicenses(platform, screen.account_id);
    until = (await coveredUntil(platform, [screen.id])).get(screen.id);
  }
  if (until === undefined) return;

  const [now, clock, tally] = [platform.now(), clockOf(screen.timezone), new Tally()];
  const names = await campaignNames(platform, screen, plays);
  for (const play of plays) {
    // Only a wrong clock dates a play before the screen's registration or in the future, or makes it last for days.
    const at = play.started_at >= screen.created_at && play.started_at <= now ? play.started_at : now;
    if (at >= until) continue;
    const duration = Math.min(play.duration, DAY) - Math.min(play.counted ?? 0, DAY);
    const added = { ...play, duration, campaign_name: names.get(play.campaign_id ?? 0) };
    if (play.counted === undefined) tally.played(screen, dayAt(clock, at), added);
    else tally.playedOn(screen, dayAt(clock, at), added);
  }
  await tally.save(platform);
}
