import type { CampaignTiming } from '#contract/schemas/campaign.ts';
import type { ScreenCampaign } from '#contract/schemas/overlay.ts';
import { idList } from '#server/kernel/database/driver.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import type { Overlaid, OverlayKind } from '#server/kernel/overlay-kind.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';

function forScreens(id: number, name: string, digest: string, timing: CampaignTiming): ScreenCampaign {
  const { days, start_time, end_time, ...rest } = timing;
  return { id, name, digest, ...rest, ...(days && { days }), ...(start_time && end_time && { start_time, end_time }) };
}

/** How campaigns reach manifests: from when they are published, so that screens fetch the files ahead. */
export const campaignDelivery: OverlayKind = {
  async reaching({ db, now }, account, devices) {
    const published = await db
      .selectFrom('campaigns')
      .innerJoin('overlays', 'overlays.id', 'campaigns.overlay_id')
      .select(['campaigns.id', 'name', 'published_timing', 'overlays.id as overlay', 'part_id', 'digest'])
      .where('campaigns.account_id', '=', account)
      .where('ends_at', '>', now())
      .orderBy('campaigns.id')
      .execute();
    const reached = new Map<number, Overlaid>();
    if (published.length === 0) return reached;

    const ids = published.map(({ id }) => id);
    const rows = await db
      .selectFrom('campaign_devices')
      .select(['campaign_id', 'device_id'])
      .where('account_id', '=', account)
      .where('campaign_id', 'in', ids)
      .where('device_id', 'in', idList(db, devices))
      .execute();
    const audiences = groupedBy(rows, ({ campaign_id }) => campaign_id);
    for (const { id, name, published_timing, overlay, part_id, digest } of published) {
      const campaign = forScreens(id, name, digest, JSON.parse(published_timing as string));
      for (const { device_id } of audiences.get(id) ?? []) {
        const own: Overlaid = reached.get(device_id) ?? { fields: { campaigns: [] }, overlays: [] };
        own.fields.campaigns?.push(campaign);
        own.overlays.push({ id: overlay, part_id, digest });
        reached.set(device_id, own);
      }
    }
    return reached;
  },

  audienceOf: ({ db }, overlays) =>
    idsOf(
      db
        .selectFrom('campaigns')
        .innerJoin('campaign_devices', (join) =>
          join
            .onRef('campaign_devices.account_id', '=', 'campaigns.account_id')
            .onRef('campaign_id', '=', 'campaigns.id'),
        )
        .select('device_id as id')
        .distinct()
        .where('overlay_id', 'in', overlays),
    ),
};
