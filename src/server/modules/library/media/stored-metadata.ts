import { createHash, randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { SECOND } from '#contract/constants.ts';
import type { StoredFile } from '#contract/schemas/publication.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { withoutMetadata } from '#server/kernel/files/metadata.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import type { Bundle } from '../templates/bundle.ts';

type FileRow = Selectable<Tables['files']>;

/** A run is short, because the server waits for it when it stops. */
const RUN_FOR = 2 * SECOND;

const sha256 = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

/** One that cannot be drawn stays as it is, and does not hold up the rest. */
function cleaned({ log }: Platform, content: Buffer): Promise<Buffer | undefined> {
  return withoutMetadata(content).catch((err) => void log.warn({ err }, 'a stored picture cannot be read'));
}

async function changeBundledFiles({ db }: Platform, id: number, changed: (files: string) => string): Promise<void> {
  const stored = await db.selectFrom('templates').select('bundle').where('id', '=', id).executeTakeFirstOrThrow();
  const bundle: Bundle = JSON.parse(stored.bundle as string);
  for (const media of bundle.media) media.files = changed(media.files);
  await db
    .updateTable('templates')
    .set({ bundle: JSON.stringify(bundle) })
    .where('id', '=', id)
    .execute();
}

/** Puts a file in another's place in the media items, shared templates and publications that use it. The sweep removes the old one. */
async function substitute(platform: Platform, old: FileRow, fresh: FileRow): Promise<void> {
  const { db } = platform;
  const account = old.account_id;
  const swapped = (json: string): string =>
    JSON.stringify(
      JSON.parse(json, (_, value: Partial<StoredFile> | null) =>
        value?.hash === old.hash ? { ...value, hash: fresh.hash, size: fresh.size } : value,
      ),
    );
  await lockAccount(platform, account);
  const uses = db.updateTable('file_uses').set({ file_id: fresh.id }).where('file_id', '=', old.id);
  for (const { media_id, template_id, channel_id, pending_id } of await uses.returningAll().execute()) {
    const media = await db
      .selectFrom('media')
      .select('files')
      .where('id', '=', media_id ?? 0)
      .executeTakeFirst();
    if (media)
      await db
        .updateTable('media')
        .set({ files: swapped(media.files) })
        .where('id', '=', media_id)
        .execute();
    if (media_id) await emit(platform, 'media.changed', { account, ids: [media_id], fields: ['files'] });
    if (template_id) await changeBundledFiles(platform, template_id, swapped);
    if (pending_id) {
      const pending = db.selectFrom('pending_publications').select('content').where('id', '=', pending_id);
      const content = swapped((await pending.executeTakeFirstOrThrow()).content);
      await db.updateTable('pending_publications').set({ content }).where('id', '=', pending_id).execute();
    }
    if (!channel_id) continue;
    const published = db.selectFrom('publications').select('content').where('channel_id', '=', channel_id);
    const content = swapped((await published.executeTakeFirstOrThrow()).content);
    await db
      .updateTable('publications')
      .set({ content, digest: sha256(content) })
      .where('channel_id', '=', channel_id)
      .execute();
    await emit(platform, 'channels.corrected', { account, ids: [channel_id] });
  }
}

async function stripNextFile(platform: Platform): Promise<boolean> {
  const { db, storage, now } = platform;
  const old = await db.selectFrom('files').selectAll().where('unchecked', '=', 1).limit(1).executeTakeFirst();
  if (!old) return false;
  const stored = await storage.read(old.key);
  const content = stored && (await cleaned(platform, stored));
  if (content) {
    const { account_id, type } = old;
    const key = `media/${account_id}/${randomUUID()}`;
    // The row comes first, so that the sweep finds the file if this process dies before it is used.
    const fresh = await db
      .insertInto('files')
      .values({ account_id, type, key, hash: sha256(content), size: content.length, stored_at: now() })
      .returningAll()
      .executeTakeFirstOrThrow();
    await storage.write(key, content);
    await transact(platform, (inner) => substitute(inner, old, fresh));
  }
  await db.updateTable('files').set({ unchecked: 0 }).where('id', '=', old.id).execute();
  return true;
}

/** It keeps its address. */
async function stripNextBrandImage(platform: Platform): Promise<boolean> {
  const { db } = platform;
  const old = await db.selectFrom('brand_images').selectAll().where('unchecked', '=', 1).limit(1).executeTakeFirst();
  if (!old) return false;
  const base64 = (await cleaned(platform, Buffer.from(old.base64, 'base64')))?.toString('base64');
  await db.updateTable('brand_images').set({ base64, unchecked: 0 }).where('id', '=', old.id).execute();
  return true;
}

/** For the pictures that were stored with their metadata. */
export const stripStoredPictures: Job = {
  name: "strip stored pictures' metadata",
  every: 10 * SECOND,
  async run(platform) {
    const until = performance.now() + RUN_FOR;
    for (const next of [stripNextBrandImage, stripNextFile])
      while (performance.now() < until && (await next(platform)));
  },
};
