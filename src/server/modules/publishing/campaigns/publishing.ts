import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { CampaignTiming } from '#contract/schemas/campaign.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import { dateOfDay, dayOfDate } from '#domain/days.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { invalid, notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { hintOverlayScreens, namesDeletedField } from '#server/modules/fleet/index.ts';
import { loadFiled, PartReader } from '#server/modules/library/index.ts';
import { ZoneContents } from '../channels/zone-contents.ts';
import { type Overlay, removeOverlays, withNewOverlay } from '../overlays/overlays.ts';
import { devicesIn, groupsOf, parseAudience, timezonesOf } from './audience.ts';
import { demandOwnScreens } from './ending.ts';
import { matchDevices } from './matching.ts';
import { demandFutureEnd, endEverywhere } from './timing.ts';

const MOST_DAYS_TRIED = 31;

/** Media have dates of their own. Of a long campaign, it tries days that are spread over what is left of it. */
async function playsOnSomeDay(
  { db, now }: Context,
  { part_id }: Overlay,
  items: PlaylistItem[],
  { start_date, end_date }: CampaignTiming,
): Promise<boolean> {
  const last = dayOfDate(end_date);
  const first = Math.min(last, Math.max(dayOfDate(start_date), Math.floor(now() / DAY)));
  const reader = new PartReader(db);
  for (let day = first; day <= last; day += Math.ceil((last - first + 1) / MOST_DAYS_TRIED))
    if (await new ZoneContents(reader, dateOfDay(day)).playsAny(part_id, items)) return true;
  return false;
}

async function demandRoom({ db, now }: Context, id: number): Promise<void> {
  const others = db.selectFrom('campaigns').select('id').where('ends_at', '>', now()).where('id', '!=', id);
  const max = LIMITS.publishedCampaigns;
  if ((await idsOf(others)).length >= max)
    throw new Refusal(409, 'limit_reached', { text: 'errors.campaigns_published', values: { max } });
}

/** Freezes the saved campaign with all that it uses, and gives it to its screens. No channel is touched. */
export async function publishCampaign(outer: Context, id: number, version?: number): Promise<void> {
  const [before] = await loadFiled(outer, 'campaigns', [id]);
  if (!before) throw notFound();
  if (version !== undefined && version !== before.row.version) throw new Refusal(409, 'stale_version');
  const items: PlaylistItem[] = JSON.parse(before.row.items);
  if (items.length === 0) throw invalid('items', 'validation.campaign.no_items');

  await withNewOverlay(outer, items, async (context, overlay) => {
    const { db, actor, now } = context;
    const whole = wholeAccount(context);
    const row = (await loadFiled(context, 'campaigns', [id]))[0]?.row;
    if (!row) throw notFound();
    if (row.version !== before.row.version) throw new Refusal(409, 'stale_version');
    const chosen = parseAudience(row.audience);
    if (!chosen) throw invalid('devices', 'validation.campaign.no_devices');
    // It would reach no screen now, and unchosen ones once a field had that key again.
    if (await namesDeletedField(context, chosen.selection?.filter))
      throw invalid('devices', 'device_fields.errors.in_campaign');
    const audience = { ...chosen, groups: [...new Set([...chosen.groups, ...groupsOf(actor)])] };
    const timing: CampaignTiming = JSON.parse(row.timing);
    await demandOwnScreens(context, id);
    await demandRoom(whole, id);
    demandFutureEnd(timing, await timezonesOf(await devicesIn(whole, audience)), now());
    if (!(await playsOnSomeDay(whole, overlay, items, timing)))
      throw invalid('items', 'validation.campaign.nothing_to_show');

    const { start_date, end_date } = timing;
    await db
      .updateTable('campaigns')
      .set({
        ...{ start_date, end_date, published_timing: row.timing, published_audience: JSON.stringify(audience) },
        ...{ overlay_id: overlay.id, ends_at: endEverywhere(timing), last_published: now() },
        draft: 0,
      })
      .where('id', '=', id)
      .execute();
    // Those that stay. The matching hints the others.
    await hintOverlayScreens(whole, [overlay.id]);
    await matchDevices(whole, actor.account.id, id);
    if (row.overlay_id) await removeOverlays(whole, [row.overlay_id]);
    await emit(context, 'campaigns.published', { ids: [id], label: row.name });
  });
}
