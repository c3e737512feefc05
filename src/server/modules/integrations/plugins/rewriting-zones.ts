import { createHash } from 'node:crypto';
import type { PluginName } from '#contract/plugins.ts';
import { sourceKey } from '#contract/plugins.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { Publication } from '#contract/schemas/publication.ts';
import { referencesOfLayout } from '#domain/references.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { step } from '#server/modules/library/index.ts';

type Rewrite = (zones: Zone[]) => Zone[];

async function rewriteLayouts(context: Context, ids: number[], rewrite: Rewrite): Promise<void> {
  const { db } = context;
  for (const id of ids) {
    const before = await db.selectFrom('layouts').select(['zones', 'version']).where('id', '=', id).executeTakeFirst();
    const zones = before && JSON.stringify(rewrite(JSON.parse(before.zones)));
    if (!before || zones === before.zones) continue;
    await db
      .updateTable('layouts')
      .set({ zones, version: before.version + 1 })
      .where('id', '=', id)
      .execute();
    await emit(context, 'layouts.changed', { ids: [id], fields: ['zones'] });
  }
}

async function rewriteTemplates({ db }: Context, rewrite: Rewrite): Promise<void> {
  for (const { id, canvas: before } of await db.selectFrom('templates').select(['id', 'canvas']).execute()) {
    const stored = JSON.parse(before) as Canvas;
    const canvas = JSON.stringify({ ...stored, zones: rewrite(stored.zones) });
    if (canvas !== before) await db.updateTable('templates').set({ canvas }).where('id', '=', id).execute();
  }
}

function rewritten(publication: string, rewrite: Rewrite): string {
  const stored = JSON.parse(publication) as Publication;
  const layouts = stored.layouts.map((layout) => ({ ...layout, zones: rewrite(layout.zones) }));
  return JSON.stringify({ ...stored, layouts });
}

async function rewritePending({ db }: Context, rewrite: Rewrite): Promise<void> {
  for (const { id, content } of await db.selectFrom('pending_publications').select(['id', 'content']).execute())
    await db
      .updateTable('pending_publications')
      .set({ content: rewritten(content, rewrite) })
      .where('id', '=', id)
      .execute();
}

/** Nothing else of a publication changes, so no draft goes out with it. */
async function rewritePublications(context: Context, key: string, rewrite: Rewrite): Promise<void> {
  const { db } = context;
  const holders = await db.selectFrom('channel_sources').select('channel_id').where('key', '=', key).execute();
  for (const { channel_id } of holders) {
    const before = await db
      .selectFrom('publications')
      .select('content')
      .where('channel_id', '=', channel_id)
      .executeTakeFirstOrThrow();
    const content = rewritten(before.content, rewrite);
    if (content === before.content) continue;
    const digest = createHash('sha256').update(content).digest('hex');
    await db.updateTable('publications').set({ content, digest }).where('channel_id', '=', channel_id).execute();
    await emit(context, 'channels.corrected', { ids: [channel_id] });
  }
}

/**
 * Changes every zone that shows an item: in layouts, in templates and on the screens. For when something in the item that
 * zones refer to is renamed. In a transaction that holds the account's lock.
 */
export async function rewriteZones<Shown extends Zone & { kind: PluginName }>(
  outer: Context,
  plugin: Shown['kind'],
  id: number,
  change: (zone: Shown) => Shown,
): Promise<void> {
  const context = wholeAccount(outer);
  const shows = (zone: Zone): zone is Shown =>
    zone.kind === plugin && Boolean(referencesOfLayout({ zones: [zone] })[plugin]?.includes(id));
  const rewrite: Rewrite = (zones) => zones.map((zone) => (shows(zone) ? change(zone) : zone));
  await rewriteLayouts(context, (await step(context, 'user', { [plugin]: [id] })).layouts ?? [], rewrite);
  await rewriteTemplates(context, rewrite);
  await rewritePending(context, rewrite);
  await rewritePublications(context, sourceKey(plugin, id), rewrite);
}
