import { idList } from '#server/kernel/database/driver.ts';
import { flag } from '#server/kernel/database/values.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import type { Overlaid, OverlayKind } from '#server/kernel/overlay-kind.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { forScreens, runningAt } from './takeovers.ts';

function rowsOf(
  { db }: Platform,
  takeovers: number[],
  devices: number[],
): Promise<{ takeover_id: number; device_id: number; held: number }[]> {
  return db
    .selectFrom('takeover_devices')
    .selectAll()
    .where('takeover_id', 'in', takeovers)
    .where('device_id', 'in', idList(db, devices))
    .execute();
}

/** How takeovers reach manifests, and how screens confirm them. */
export const takeoverDelivery: OverlayKind = {
  async reaching(platform, account, devices) {
    const running = await platform.db
      .selectFrom('takeovers')
      .selectAll('takeovers')
      .where('takeovers.account_id', '=', account)
      .where(runningAt(platform.now()))
      .leftJoin('overlays', 'overlays.id', 'takeovers.overlay_id')
      .select(['part_id', 'digest'])
      .orderBy('takeovers.id', 'desc')
      .execute();
    const reached = new Map<number, Overlaid>();
    if (running.length === 0) return reached;

    const ids = running.map(({ id }) => id);
    const audiences = groupedBy(await rowsOf(platform, ids, devices), ({ takeover_id }) => takeover_id);
    for (const { part_id, digest, ...row } of running) {
      const takeover = forScreens(row, digest ?? undefined);
      for (const { device_id } of audiences.get(row.id) ?? []) {
        const own: Overlaid = reached.get(device_id) ?? { fields: { takeovers: [] }, overlays: [] };
        own.fields.takeovers?.push(takeover);
        if (row.overlay_id && part_id && digest) own.overlays.push({ id: row.overlay_id, part_id, digest });
        reached.set(device_id, own);
      }
    }
    return reached;
  },

  audienceOf({ db }, overlays) {
    const takeovers = db.selectFrom('takeovers').select('id').where('overlay_id', 'in', overlays);
    return idsOf(
      db.selectFrom('takeover_devices').select('device_id as id').distinct().where('takeover_id', 'in', takeovers),
    );
  },

  // It writes only what is news, and then one statement for all the screens that say the same.
  async recordReceipts(platform, account, syncs) {
    const { db, bus } = platform;
    const running = new Set(syncs.flatMap(({ manifest }) => manifest.takeovers?.map(({ id }) => id) ?? []));
    if (running.size === 0) return;
    const reported = new Map(syncs.map(({ device, request }) => [device, request.takeovers ?? []]));
    const news = (await rowsOf(platform, [...running], [...reported.keys()])).filter(
      ({ takeover_id, device_id, held }) => held !== flag(reported.get(device_id)?.includes(takeover_id) ?? false),
    );
    for (const [takeover, rows] of groupedBy(news, ({ takeover_id }) => takeover_id))
      for (const [before, alike] of groupedBy(rows, ({ held }) => held)) {
        const devices = alike.map(({ device_id }) => device_id);
        await db
          .updateTable('takeover_devices')
          .set({ held: flag(!before) })
          .where('takeover_id', '=', takeover)
          .where('device_id', 'in', idList(db, devices))
          .execute();
      }
    if (news.length > 0) bus.publish('changed', { account, section: 'takeovers' });
  },
};
