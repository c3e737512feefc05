import { createHash } from 'node:crypto';
import type { Updateable } from 'kysely';
import type { Tables } from '#server/kernel/database/tables.ts';
import { flag } from '#server/kernel/database/values.ts';
import { chargeRecords } from '#server/kernel/files/record-quota.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

// A part is one item as it was frozen: a media item, a font, a playlist, a layout, or a channel's rules. It lists the
// parts that it uses, so a channel's part stands for a whole publication. Equal parts are stored once for an account.
// An overlay's part is a channel's, of no channel: its rules are empty, and it has `items`.
// Parts are added, corrected and removed only under the account's lock.

/** In times the quota, so that an account which is too full to save more can still publish what it has. */
const PUBLISHING_ROOM = 3;

export type PartKind = Tables['parts']['kind'];

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export interface NewPart {
  kind: PartKind;
  item_id: number;
  /** Of its content, which is read only if the part is not stored yet. */
  contentHash: string;
  uses?: number[];
  awaited?: boolean;
  skipped_pages?: string[];
}

export async function linkParts({ db }: Platform, links: { part_id: number; used_id: number }[]): Promise<void> {
  for await (const batch of batches(links))
    await db
      .insertInto('part_uses')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Makes some parts of media or fonts keep the files that their items have now. */
export async function holdFiles({ db }: Platform, holder: 'media_id' | 'font_id', parts: number[]): Promise<void> {
  const files = db.selectFrom('parts').innerJoin('file_uses', holder, 'item_id').where('parts.id', 'in', parts);
  await db
    .insertInto('file_uses')
    .columns(['file_id', 'part_id'])
    .expression(files.select(['file_id', 'parts.id']))
    .execute();
}

/** Gives the ids of a few parts of one kind, in their order, and stores those that are new. */
export async function storeParts<Part extends NewPart>(
  context: Context,
  parts: Part[],
  contentsOf: (fresh: Part[]) => Promise<string[]> | string[],
): Promise<number[]> {
  if (parts.length === 0) return [];
  const { db, actor, now } = context;
  const hashes = parts.map(({ kind, contentHash, uses, awaited, skipped_pages }) =>
    hashOf(JSON.stringify([kind, contentHash, uses, awaited, skipped_pages])),
  );
  const stored = await db.selectFrom('parts').select(['hash', 'id']).where('hash', 'in', hashes).execute();
  const ids = new Map(stored.map(({ hash, id }) => [hash, id]));
  const fresh = [...new Map(hashes.map((hash, index) => [hash, parts[index] as Part]))].filter(
    ([hash]) => !ids.has(hash),
  );

  if (fresh.length > 0) {
    const contents = await contentsOf(fresh.map(([, part]) => part));
    const rows = fresh.map(([hash, { kind, item_id, uses = [], awaited = false, skipped_pages }], index) => ({
      ...{ account_id: actor.account.id, kind, item_id, hash, awaited: flag(awaited), stored_at: now() },
      uses: JSON.stringify(uses),
      skipped_pages: skipped_pages?.length ? JSON.stringify(skipped_pages) : null,
      origins: kind === 'channels' ? '{}' : null,
      content: contents[index] as string,
    }));
    const added = await db.insertInto('parts').values(rows).returning(['hash', 'id']).execute();
    const bytes = rows.reduce((sum, { content, uses }) => sum + Buffer.byteLength(content) + uses.length, 0);
    await chargeRecords(context, actor.account.id, bytes, PUBLISHING_ROOM);
    for (const { hash, id } of added) ids.set(hash, id);
    await linkParts(
      context,
      fresh.flatMap(([hash, { uses = [] }]) => uses.map((used_id) => ({ part_id: ids.get(hash) as number, used_id }))),
    );
    const { kind } = parts[0] as Part;
    const addedIds = added.map(({ id }) => id);
    if (kind === 'media' || kind === 'fonts')
      await holdFiles(context, kind === 'media' ? 'media_id' : 'font_id', addedIds);
  }
  return hashes.map((hash) => ids.get(hash) as number);
}

/**
 * Changes a part for all that use it, after which `correctPublications()` is due. It loses its hash, so neither it nor
 * a part that leads to it is taken for a later publish.
 */
export async function changePart(
  { db }: Platform,
  id: number,
  change: Pick<Updateable<Tables['parts']>, 'content' | 'skipped_pages' | 'awaited'>,
): Promise<void> {
  await db
    .updateTable('parts')
    .set({ ...change, hash: '' })
    .where('id', '=', id)
    .execute();
}

/** These parts, and all that lead to them. */
export async function partsAbove({ db }: Platform, ids: number[]): Promise<number[]> {
  const found = new Set(ids);
  for (let level = [...found]; level.length > 0; ) {
    const before = found.size;
    for await (const batch of batches(level, 100)) {
      const users = db.selectFrom('part_uses').select('part_id').distinct().where('used_id', 'in', batch);
      for (const { part_id } of await users.execute()) found.add(part_id);
    }
    level = [...found].slice(before);
  }
  return [...found];
}
