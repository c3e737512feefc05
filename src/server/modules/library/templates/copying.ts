import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Canvas } from '#contract/schemas/layout.ts';
import {
  type References,
  referencesOfLayout,
  referencesOfPlaylist,
  replaceInItems,
  replaceInZones,
} from '#domain/references.ts';
import type { ReferredSection } from '#domain/zone-kind.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { flag } from '#server/kernel/database/values.ts';
import { DamagedFile, verifiedContent } from '#server/kernel/files/damage.ts';
import { type KeptFile, keepFiles, type LocalFile, sizeOf } from '#server/kernel/files/files.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { createItem } from '#server/kernel/sections/editing.ts';
import { demandDiskSpace } from '#server/kernel/storage/reserve.ts';
import { addFont } from '../fonts/routes.ts';
import { layoutsSection } from '../layouts/section.ts';
import { roomFor } from '../media/room.ts';
import { mediaSection } from '../media/section.ts';
import { playlistsSection } from '../playlists/section.ts';
import { allHashes, type Bundle, hashesOf } from './bundle.ts';

// An account gets copies of its own, so that nothing that the sharer does later reaches its screens. Those that it has
// from an earlier use are used again.

/** The ids of the account's files, by their hashes. */
type FileIds = Map<string, number>;

async function filesInUse({ db }: Context, hashes: string[]): Promise<FileIds> {
  const found: FileIds = new Map();
  for await (const batch of batches(hashes)) {
    const files = db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').select(['id', 'hash']);
    for (const { id, hash } of await files.where('hash', 'in', batch).execute()) found.set(hash, id);
  }
  return found;
}

async function fetchFile(
  { db, storage, log }: Context,
  template: number,
  hash: string,
  folder: string,
): Promise<LocalFile> {
  const file = await acrossAccounts(db)
    .selectFrom('files')
    .innerJoin('file_uses', 'file_id', 'files.id')
    .select(['key', 'type', 'follow_up'])
    .where('template_id', '=', template)
    .where('hash', '=', hash)
    .executeTakeFirst();
  if (!file) throw notFound();
  const path = join(folder, hash);
  try {
    await pipeline(verifiedContent(storage, { key: file.key, hash }), createWriteStream(path));
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    log.error(error.message);
    throw new Refusal(409, 'template_damaged');
  }
  return { path, hash, type: file.type, followUp: file.follow_up };
}

async function copyFont(context: Context, { name, ...font }: Bundle['fonts'][number], files: FileIds): Promise<number> {
  const same = await context.db.selectFrom('fonts').select('id').where('hash', '=', font.hash).executeTakeFirst();
  return same?.id ?? addFont(context, name, { ...font, id: files.get(font.hash) as number });
}

async function copyMedia(context: Context, original: Bundle['media'][number], files: FileIds): Promise<number> {
  const { db } = context;
  const { id: _, name, ...columns } = original;
  const same = await db
    .selectFrom('media')
    .select('id')
    .where('deleted_at', 'is', null)
    .where('name', '=', name)
    .where('files', '=', columns.files)
    .where('url', 'is not distinct from', columns.url)
    .executeTakeFirst();
  if (same) return same.id;

  const media_id = await createItem(context, mediaSection, { name });
  await db.updateTable('media').set(columns).where('id', '=', media_id).execute();
  const uses = hashesOf(original).map((hash) => ({ file_id: files.get(hash) as number, media_id }));
  if (uses.length > 0) await db.insertInto('file_uses').values(uses).execute();
  return media_id;
}

async function copyPlaylist(context: Context, { name, shuffle, items }: Bundle['playlists'][number]): Promise<number> {
  const same = await context.db
    .selectFrom('playlists')
    .select('id')
    .where('deleted_at', 'is', null)
    .where((eb) => eb.and({ name, shuffle: flag(shuffle), items: JSON.stringify(items) }))
    .executeTakeFirst();
  return same?.id ?? createItem(context, playlistsSection, { name, shuffle, items });
}

async function copyLayout(context: Context, { zones, ...fields }: Canvas & { name: string }): Promise<number> {
  const same = await context.db
    .selectFrom('layouts')
    .select('id')
    .where('deleted_at', 'is', null)
    .where((eb) => eb.and({ ...fields, zones: JSON.stringify(zones) }))
    .executeTakeFirst();
  return same?.id ?? createItem(context, layoutsSection, { ...fields, zones });
}

async function copyItems(context: Context, bundle: Bundle, files: FileIds): Promise<Canvas> {
  const copies = {
    fonts: new Map<number, number>(),
    media: new Map<number, number>(),
    playlists: new Map<number, number>(),
    layouts: new Map<number, number>(),
  };
  const copyOf = (section: ReferredSection, id: number): number | null =>
    copies[section as keyof typeof copies]?.get(id) ?? null;
  for (const font of bundle.fonts) copies.fonts.set(font.id, await copyFont(context, font, files));
  for (const media of bundle.media) copies.media.set(media.id, await copyMedia(context, media, files));

  /** The innermost first. */
  async function copyNested({ playlists, layouts }: References): Promise<void> {
    for (const playlist of bundle.playlists) {
      if (!playlists?.includes(playlist.id) || copies.playlists.has(playlist.id)) continue;
      await copyNested(referencesOfPlaylist(playlist));
      copies.playlists.set(
        playlist.id,
        await copyPlaylist(context, { ...playlist, items: replaceInItems(playlist.items, copyOf) }),
      );
    }
    for (const { id, ...layout } of bundle.layouts ?? []) {
      if (!layouts?.includes(id) || copies.layouts.has(id)) continue;
      await copyNested(referencesOfLayout(layout));
      copies.layouts.set(id, await copyLayout(context, { ...layout, zones: replaceInZones(layout.zones, copyOf) }));
    }
  }
  await copyNested({ playlists: bundle.playlists.map(({ id }) => id) });
  return { ...bundle.canvas, zones: replaceInZones(bundle.canvas.zones, copyOf) };
}

async function demandRoom(context: Context, template: number, lacking: Set<string>): Promise<void> {
  const shared = acrossAccounts(context.db).selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id');
  const files = await shared.select(['hash', 'size']).distinct().where('template_id', '=', template).execute();
  const bytes = sizeOf(files.filter(({ hash }) => lacking.has(hash)));
  const room = await roomFor(context, bytes);
  if (room && bytes > room.bytes) throw room.refusal();
  await demandDiskSpace(context, bytes);
}

/** Copies a template's bundle into the acting account, and runs `use` on its canvas in the same transaction. */
export async function withCopiedBundle<Result>(
  context: Context,
  template: number,
  bundle: Bundle,
  use: (context: Context, canvas: Canvas) => Promise<Result>,
): Promise<Result> {
  const hashes = allHashes(bundle);
  const files = await filesInUse(context, hashes);
  const lacking = new Set(hashes.filter((hash) => !files.has(hash)));
  const copy = (kept: KeptFile[]): Promise<Result> =>
    withAccountLock(context, async (inner) => {
      // One of the account's own may have been deleted meanwhile.
      const held = await filesInUse(inner, hashes);
      for (const { hash, id } of kept) held.set(hash, id);
      if (hashes.some((hash) => !held.has(hash))) throw notFound();
      return use(inner, await copyItems(inner, bundle, held));
    });
  if (lacking.size === 0) return copy([]);

  await demandRoom(context, template, lacking);
  return context.storage.withScratch(async (folder) => {
    const fetched: LocalFile[] = [];
    for (const hash of lacking) fetched.push(await fetchFile(context, template, hash, folder));
    return keepFiles(context, context.actor.account.id, fetched, copy);
  });
}
