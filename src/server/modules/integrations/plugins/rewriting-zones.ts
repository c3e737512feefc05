import type { PluginName } from '#contract/plugins.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import { referencesOfLayout } from '#domain/references.ts';
import { textsLike } from '#server/kernel/database/sizes.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { changePart, correctPublications, step } from '#server/modules/library/index.ts';

type Rewrite = (zones: Zone[]) => Zone[];

async function rewriteLayouts(context: Context, ids: number[], rewrite: Rewrite): Promise<void> {
  const { db } = context;
  for (const id of ids) {
    await pause();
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

/** Finds the JSON that holds a zone of this kind. */
const holding = (kind: Zone['kind']): string => `%"kind":"${kind}"%`;

function rewritten(canvas: string, rewrite: Rewrite): string {
  const stored = JSON.parse(canvas) as Canvas;
  return JSON.stringify({ ...stored, zones: rewrite(stored.zones) });
}

async function rewriteTemplates({ db }: Context, kind: Zone['kind'], rewrite: Rewrite): Promise<void> {
  for await (const { id, text } of textsLike(db, 'templates', 'canvas', holding(kind))) {
    const canvas = rewritten(text, rewrite);
    if (canvas !== text) await db.updateTable('templates').set({ canvas }).where('id', '=', id).execute();
  }
}

/** Pending ones too. Nothing else of a publication changes, so no draft goes out with it. */
async function rewritePublications(context: Context, kind: Zone['kind'], rewrite: Rewrite): Promise<void> {
  const { db, actor } = context;
  const layouts = await idsOf(db.selectFrom('parts').select('id').where('kind', '=', 'layouts'));
  const changed: number[] = [];
  for await (const { id, text } of textsLike(db, 'parts', 'content', holding(kind), layouts)) {
    const content = rewritten(text, rewrite);
    if (content === text) continue;
    await changePart(context, id, { content });
    changed.push(id);
  }
  await correctPublications(context, actor.account.id, changed);
}

/**
 * Changes every zone that shows an item: in layouts, in templates and on the screens. For when something in the item that
 * zones refer to is renamed. In a transaction that holds the account's lock. `kind` is for zones other than the plugin's own.
 */
export async function rewriteZones<Shown extends Zone>(
  outer: Context,
  plugin: PluginName,
  id: number,
  change: (zone: Shown) => Shown,
  kind = plugin as Shown['kind'],
): Promise<void> {
  const context = wholeAccount(outer);
  const shows = (zone: Zone): zone is Shown =>
    zone.kind === kind && Boolean(referencesOfLayout({ zones: [zone] })[plugin]?.includes(id));
  const rewrite: Rewrite = (zones) => zones.map((zone) => (shows(zone) ? change(zone) : zone));
  await rewriteLayouts(context, (await step(context, 'user', { [plugin]: [id] })).layouts ?? [], rewrite);
  await rewriteTemplates(context, kind, rewrite);
  await rewritePublications(context, kind, rewrite);
}
