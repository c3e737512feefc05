import { idInPath } from '#contract/schemas/basics.ts';
import { devicePlan, devicePlanQuery } from '#contract/schemas/device-plan.ts';
import type { Manifest } from '#contract/schemas/screen.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { type Context, demand, wholeAccount } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { sendJson } from '#server/kernel/gate/streamed-json.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { devicesSection, manifestsOf } from '#server/modules/fleet/index.ts';
import { PartReader } from '#server/modules/library/index.ts';
import { maySeeSnapshots, snapshotJson } from './review/snapshot.ts';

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

/** The publications of a manifest's takeovers and campaigns, each once. */
async function ofOverlays({ db }: Context, { takeovers = [], campaigns = [] }: Manifest): Promise<Frozen[]> {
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

async function* planJson(context: Context, manifest: Manifest, all: Frozen[]): AsyncGenerator<string> {
  const reader = new PartReader(context.db);
  const fields = devicePlan.keyof().options.filter((field) => field !== 'snapshots');
  yield JSON.stringify(Object.fromEntries(fields.map((field) => [field, manifest[field]]))).slice(0, -1);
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
    const all = [...channel, ...(await ofOverlays(context, manifest))];
    return sendJson(reply, actor.account.id, planJson(context, manifest, all));
  },
});
