import { idInPath } from '#contract/schemas/basics.ts';
import { type DevicePlan, devicePlan, devicePlanQuery } from '#contract/schemas/device-plan.ts';
import type { Manifest } from '#contract/schemas/screen.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { type Context, demand, meets, wholeAccount } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { sendJson } from '#server/kernel/gate/streamed-json.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { devicesSection, manifestsOf } from '#server/modules/fleet/index.ts';
import { PartReader } from '#server/modules/library/index.ts';
import { maySeeSnapshots, snapshotJson } from './review/snapshot.ts';

type Plan = Omit<DevicePlan, 'snapshots'>;

interface Frozen {
  digest: string;
  part_id: number;
  sources: string[];
}

/** The publication of a channel, which must lie in the actor's folders. */
async function ofChannel(
  outer: Context,
  { channel_id, digest }: NonNullable<Manifest['publication']>,
): Promise<Frozen[]> {
  if (!(await outer.db.selectFrom('channels').select('id').where('id', '=', channel_id).executeTakeFirst()))
    throw new Refusal(403, 'forbidden', { text: 'errors.channel_elsewhere' });
  const { db } = wholeAccount(outer);
  const keys = await db.selectFrom('channel_sources').select('key').where('channel_id', '=', channel_id).execute();
  const rows = await db.selectFrom('publications').select('part_id').where('channel_id', '=', channel_id).execute();
  return rows.map(({ part_id }) => ({ digest, part_id, sources: keys.map(({ key }) => key) }));
}

/** Those of some items that lie in the actor's folders. */
async function inOwnFolders(
  { db, actor }: Context,
  table: 'campaigns' | 'layouts' | 'media',
  ids: number[],
): Promise<number[]> {
  if (ids.length === 0 || !actor.group?.folders.has(table)) return ids;
  return idsOf(db.selectFrom(table).select('id').where('id', 'in', ids));
}

/** Leaves out the campaigns that the actor may not see, and the takeovers whose content lies outside their folders. */
async function visiblePart(context: Context, manifest: Manifest): Promise<Plan> {
  const { db, actor } = context;
  const asked = meets(actor, 'view_campaigns') ? (manifest.campaigns?.map(({ id }) => id) ?? []) : [];
  const own = await inOwnFolders(context, 'campaigns', asked);
  const campaigns = manifest.campaigns?.filter(({ id }) => own.includes(id));

  const ids = [0, ...(manifest.takeovers?.map(({ id }) => id) ?? [])];
  const rows = db.selectFrom('takeovers').select(['id', 'media_id', 'layout_id']).where('id', 'in', ids);
  const hidden = new Set<number>();
  for (const { id, media_id, layout_id } of await rows.execute()) {
    const item = media_id ?? layout_id;
    if (item && (await inOwnFolders(context, media_id ? 'media' : 'layouts', [item])).length === 0) hidden.add(id);
  }
  const takeovers = manifest.takeovers?.filter(({ id }) => !hidden.has(id));
  return {
    ...manifest,
    takeovers,
    campaigns,
    withheld: hidden.size > 0 || own.length < (manifest.campaigns?.length ?? 0),
  };
}

/** The publications of a plan's takeovers and campaigns, each once. */
async function ofOverlays({ db }: Context, { takeovers = [], campaigns = [] }: Plan): Promise<Frozen[]> {
  const found: Frozen[] = [];
  for (const digest of new Set([...takeovers, ...campaigns].flatMap((overlay) => overlay.digest ?? []))) {
    const row = await db
      .selectFrom('overlays')
      .select(['id', 'part_id'])
      .where('digest', '=', digest)
      .executeTakeFirst();
    if (!row) continue;
    const keys = await db.selectFrom('overlay_sources').select('key').where('overlay_id', '=', row.id).execute();
    found.push({ digest, part_id: row.part_id, sources: keys.map(({ key }) => key) });
  }
  return found;
}

async function* planJson(context: Context, plan: Plan, all: Frozen[]): AsyncGenerator<string> {
  const reader = new PartReader(context.db);
  const fields = devicePlan.keyof().options.filter((field) => field !== 'snapshots');
  yield JSON.stringify(Object.fromEntries(fields.map((field) => [field, plan[field]]))).slice(0, -1);
  yield ',"snapshots":{';
  for (const [place, frozen] of all.entries()) {
    yield `${place > 0 ? ',' : ''}"${frozen.digest}":`;
    yield* snapshotJson(context, reader, frozen);
  }
  yield '}}';
}

export const devicePlanRoute: Route = route({
  method: 'GET',
  path: '/devices/:id/plan',
  summary:
    "What a device's screen is given to play. It also needs `view_channels`, and `publish_channels` or the right to view all content",
  access: 'view_devices',
  params: idInPath,
  query: devicePlanQuery,
  reply: devicePlan,
  async handle(outer, { params: { id }, query, reply }) {
    const { actor, db } = outer;
    await demandExisting(outer, devicesSection, [id]);
    demand(actor, 'view_channels');
    if (!maySeeSnapshots(actor)) demand(actor, 'publish_channels');

    const screens = await db.selectFrom('devices').selectAll().where('id', '=', id).execute();
    const manifest = (await manifestsOf(unscoped(outer), actor.account.id, screens)).get(id);
    if (!manifest) throw notFound();
    const context = wholeAccount(outer);
    const channel = manifest.publication && !query.without ? await ofChannel(outer, manifest.publication) : [];
    const plan = await visiblePart(outer, manifest);
    const all = [...channel, ...(await ofOverlays(context, plan))];
    return sendJson(reply, actor.account.id, planJson(context, plan, all));
  },
});
