import { type Insertable, sql } from 'kysely';
import { DAY, HOUR } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { type PlaylistItem, playlistItem } from '#contract/schemas/playlist.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import type { TakeoverRequest } from '#contract/schemas/takeover.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { idList } from '#server/kernel/database/driver.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { readEarly } from '#server/kernel/database/read-early.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, demand } from '#server/kernel/gate/actor.ts';
import { invalid, notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { resolveTargets, withSubfolders } from '#server/kernel/sections/listing.ts';
import { devicesSection } from '#server/modules/fleet/index.ts';
import { fullName } from '#server/modules/identity/index.ts';
import { faultsOf, loadFiled, PartReader } from '#server/modules/library/index.ts';
import { ZoneContents } from '../channels/zone-contents.ts';
import { type Overlay, withNewOverlay } from '../overlays/overlays.ts';
import { forScreens, runningAt } from './takeovers.ts';

type Shown = Pick<Insertable<Tables['takeovers']>, 'name' | 'design' | 'media_id' | 'layout_id'>;

/** How far the earliest and the latest time zone are from UTC. */
const ZONE_OFFSETS = [-12 * HOUR, 0, 14 * HOUR];

/** Gives the function that yields the ids in the transaction. Given ids are checked as they are stored. */
async function audienceFor(context: Context, devices: Targeting): Promise<(inner: Context) => Promise<number[]>> {
  const { resources, selection } = devices;
  if (resources && !selection) return async () => [...new Set(resources)];
  // An alarm that names no folder is for the whole fleet, and not only for the devices that lie in none.
  const meant =
    selection && selection.folder === undefined ? { resources, selection: withSubfolders(selection) } : devices;
  return readEarly(context, (reader) => resolveTargets(reader, devicesSection, meant, { direction: 'asc' }));
}

/** One statement, however large the fleet. */
async function storeAudience({ db }: Context, takeover: number, ids: number[]): Promise<void> {
  if (ids.length === 0) throw invalid('devices', 'validation.takeover.no_devices');
  const devices = db.selectFrom('devices').where('id', 'in', idList(db, ids)).where('deleted_at', 'is', null);
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('takeover_devices')
    .columns(['takeover_id', 'device_id'])
    .expression(devices.select([sql.lit(takeover).as('takeover_id'), 'id']))
    .executeTakeFirstOrThrow();
  if (Number(numInsertedOrUpdatedRows) !== ids.length) throw notFound();
}

function checkEnd({ now }: Context, ends_at: number): void {
  if (ends_at <= now()) throw invalid('until', 'validation.takeover.past');
  if (ends_at > now() + LIMITS.takeoverDays * DAY)
    throw invalid('until', 'validation.takeover.too_long', { max: LIMITS.takeoverDays });
}

/** Under the account's lock. Connected screens get it as the transaction commits. */
async function start(
  context: Context,
  devices: number[],
  ends_at: number,
  shown: Shown,
  overlay?: Overlay,
): Promise<number> {
  const { db, bus, actor, now } = context;
  const running = await db.selectFrom('takeovers').select('id').where(runningAt(now())).execute();
  if (running.length >= LIMITS.runningTakeovers)
    throw new Refusal(409, 'limit_reached', {
      text: 'errors.takeovers_running',
      values: { max: LIMITS.runningTakeovers },
    });

  const sender = { account_id: actor.account.id, user_name: fullName(actor.user) };
  const row = await db
    .insertInto('takeovers')
    .values({ ...sender, ...shown, overlay_id: overlay?.id, started_at: now(), ends_at })
    .returningAll()
    .executeTakeFirstOrThrow();
  await storeAudience(context, row.id, devices);
  bus.publish('takeover', { devices, takeover: forScreens(row, overlay?.digest) });
  const changes = [
    { field: 'devices', from: null, to: devices.length },
    { field: 'until', from: null, to: isoInstant(ends_at) },
  ];
  await emit(context, 'takeovers.started', { ids: [row.id], label: row.name, changes });
  return row.id;
}

/** The name of a media item or a layout that the actor may use. */
async function nameOf(context: Context, { media_id, layout_id }: PlaylistItem): Promise<string> {
  const section = media_id ? 'media' : 'layouts';
  demand(context.actor, `view_${section}`);
  const [found] = await loadFiled(context, section, [media_id ?? (layout_id as number)]);
  if (!found) throw notFound();
  const { row } = found;
  if ('url' in row && typeof row.url === 'string' && (await faultsOf(context, [row.url])).size > 0)
    throw new Refusal(409, 'nothing_to_show', { values: { name: row.name } });
  return row.name;
}

/** On the date that it is in any time zone. */
async function playsToday({ db, now }: Context, { part_id }: Overlay, item: PlaylistItem): Promise<boolean> {
  const reader = new PartReader(db);
  for (const today of new Set(ZONE_OFFSETS.map((offset) => dateOf(now() + offset))))
    if (await new ZoneContents(reader, today).playsAny(part_id, [item])) return true;
  return false;
}

/** Gives the takeover's id. */
export async function sendTakeover(context: Context, request: TakeoverRequest): Promise<number> {
  const { text, design, media_id, layout_id } = request;
  if ([text, media_id, layout_id].filter(Boolean).length !== 1) throw invalid('text', 'validation.takeover.content');
  if (design && !text) throw invalid('design', 'validation.takeover.design');
  const ends_at = Date.parse(request.until);
  checkEnd(context, ends_at);
  const audience = await audienceFor(context, request.devices);

  if (text)
    return withAccountLock(context, async (inner) =>
      start(inner, await audience(inner), ends_at, { name: text, design: design ?? 'notice' }),
    );

  const item = playlistItem.parse({ media_id, ...(layout_id && { layout_id }) });
  const name = await nameOf(context, item);
  return withNewOverlay(context, [item], async (inner, overlay) => {
    if (!(await playsToday(inner, overlay, item))) throw new Refusal(409, 'nothing_to_show', { values: { name } });
    return start(inner, await audience(inner), ends_at, { name, media_id, layout_id }, overlay);
  });
}
