import type { Selectable } from 'kysely';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { Content, Playable, StoredFile } from '#contract/schemas/publication.ts';
import { referencesOfLayout, withoutMissing, withoutMissingItems } from '#domain/references.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { chargeRecords } from '#server/kernel/files/record-quota.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { ContentResolver } from '../content/resolve-content.ts';

const MEDIA_COLUMNS = [
  'id',
  'name',
  'kind',
  'file_name',
  'url',
  'size',
  'width',
  'height',
  'duration',
  'files',
  'thumbnail_hash',
  'valid_from',
  'valid_until',
] as const;

/**
 * What a template is shared with, as it was when the sharer confirmed that. Later changes to those items, their deletion
 * included, do not reach it. It refers to nothing outside itself.
 */
export interface Bundle {
  canvas: Canvas;
  fonts: (StoredFile & { id: number; name: string })[];
  media: Pick<Selectable<Tables['media']>, (typeof MEDIA_COLUMNS)[number]>[];
  playlists: Content['playlists'];
  /** Those that are items of its playlists. */
  layouts?: Content['layouts'];
}

/** Of a media item's files and its thumbnail. */
export function hashesOf({ files, thumbnail_hash }: Bundle['media'][number]): string[] {
  const hashes = (JSON.parse(files) as Playable['files']).flatMap(({ hash, larger }) => [hash, larger?.hash]);
  return [...hashes, thumbnail_hash].filter((hash) => typeof hash === 'string');
}

export function allHashes({ fonts, media }: Bundle): string[] {
  return [...new Set([...fonts.map(({ hash }) => hash), ...media.flatMap(hashesOf)])];
}

/** Only of what the actor may see. */
async function bundleOf(context: Context, canvas: Canvas): Promise<Bundle> {
  const { db } = context;
  const used = { ...referencesOfLayout(canvas), layouts: [] };
  const resolver = new ContentResolver(context, used, { followsInteractions: false });
  const content: Pick<Content, 'layouts' | 'playlists' | 'media'> = { layouts: [], playlists: [], media: [] };
  for await (const layouts of resolver.layouts()) content.layouts.push(...layouts);
  for await (const playlists of resolver.playlists()) content.playlists.push(...playlists);
  for await (const media of resolver.media()) content.media.push(...media);
  const { statuses } = resolver;
  // A bundle never changes, so it would lack that file for good.
  const unfinished = content.media.find(({ id }) => statuses.has(id));
  if (unfinished) {
    const code = statuses.get(unfinished.id) === 'failed' ? 'media_failed' : 'media_converting';
    throw new Refusal(409, code, { values: { name: unfinished.name } });
  }
  const fonts = await db
    .selectFrom('fonts')
    .select(['id', 'name', 'hash', 'size', 'type'])
    .where('id', 'in', [0, ...((await resolver.fonts()) ?? []).map(({ id }) => id)])
    .execute();
  const media: Bundle['media'] = [];
  for await (const ids of batches(content.media.map(({ id }) => id)))
    media.push(...(await db.selectFrom('media').select(MEDIA_COLUMNS).where('id', 'in', ids).execute()));

  const held = new Set(
    Object.entries({ ...content, fonts, media }).flatMap(([kind, items]) => items.map(({ id }) => `${kind} ${id}`)),
  );
  const has = (kind: string, id: number): boolean => held.has(`${kind} ${id}`);
  // A zone refers to a layout only to open it, and no interaction is shared.
  const shared = ({ width, height, background, zones }: Canvas): Canvas => ({
    ...{ width, height, background },
    zones: withoutMissing(zones, (kind, id) => kind !== 'layouts' && has(kind, id)),
  });
  return {
    canvas: shared(canvas),
    fonts,
    media,
    playlists: content.playlists.map((playlist) => ({ ...playlist, items: withoutMissingItems(playlist.items, has) })),
    layouts: content.layouts.map((layout) => ({ id: layout.id, name: layout.name, ...shared(layout) })),
  };
}

/** Makes a template's bundle and keeps its files, or lets both go. One that it has already stays as it is. */
export async function shareFiles(context: Context, id: number, share: boolean): Promise<void> {
  const { db } = context;
  const stored = await db
    .selectFrom('templates')
    .select(['canvas', 'bundle'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (share === (stored.bundle !== null)) return;
  const bundle = share ? await bundleOf(context, JSON.parse(stored.canvas)) : null;
  const text = bundle && JSON.stringify(bundle);
  await db.updateTable('templates').set({ bundle: text }).where('id', '=', id).execute();
  await chargeRecords(context, context.actor.account.id, Buffer.byteLength(text ?? ''));
  await db.deleteFrom('file_uses').where('template_id', '=', id).execute();

  for (const [holder, items] of [
    ['media_id', bundle?.media],
    ['font_id', bundle?.fonts],
  ] as const) {
    for await (const ids of batches((items ?? []).map((item) => item.id))) {
      const files = db.selectFrom('file_uses').where(holder, 'in', ids);
      await db
        .insertInto('file_uses')
        .columns(['file_id', 'template_id'])
        .expression(files.select((eb) => ['file_id', eb.lit(id).as('template_id')]))
        .execute();
    }
  }
}
