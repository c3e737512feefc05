import { createHash } from 'node:crypto';
import { idList } from '#server/kernel/database/driver.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashOf, partsAbove } from './parts.ts';
import { type Part, PartReader } from './reader.ts';

const LONGEST_PLAIN_KEY = 64;

async function* listOf(reader: PartReader, name: string, parts: Part[]): AsyncGenerator<string> {
  yield `,"${name}":[`;
  let comma = '';
  for await (const batch of reader.texts(parts)) {
    const items = batch.map(([, { content }]) => content).filter(Boolean);
    if (items.length === 0) continue;
    yield comma + items.join(',');
    comma = ',';
  }
  yield ']';
}

async function* originsOf(reader: PartReader, layouts: Part[]): AsyncGenerator<string> {
  yield ',"origins":{';
  const seen = new Set<string>();
  for await (const batch of reader.texts(layouts))
    for (const [, { origins }] of batch)
      for (const [key, origin] of Object.entries(JSON.parse(origins ?? '{}'))) {
        // A ticker's key holds its whole text.
        const mark = key.length > LONGEST_PLAIN_KEY ? hashOf(key) : key;
        if (seen.has(mark)) continue;
        yield `${seen.size > 0 ? ',' : ''}${JSON.stringify(key)}:${origin}`;
        seen.add(mark);
      }
  yield '}';
}

/** The JSON of the `Publication` that a channel's part stands for, in pieces. */
export async function* documentOf(reader: PartReader, root: number): AsyncGenerator<string> {
  const below = await reader.below([root]);
  const all = (kind: Part['kind']): Part[] => below.filter((part) => part.kind === kind);
  const byId = (kind: Part['kind']): Part[] => all(kind).sort((one, other) => one.item_id - other.item_id);

  for await (const batch of reader.texts(await reader.parts([root])))
    for (const [, { content, skipped_pages, origins }] of batch) {
      yield content.slice(0, -1);
      yield* listOf(reader, 'layouts', all('layouts'));
      yield* listOf(reader, 'playlists', all('playlists'));
      yield* listOf(reader, 'media', byId('media'));
      if (all('fonts').length > 0) yield* listOf(reader, 'fonts', byId('fonts'));
      if (skipped_pages) yield `,"skipped_pages":${skipped_pages}`;
      if (origins) yield* originsOf(reader, all('layouts'));
      yield '}';
    }
}

/** The SHA-256 of each of some channels' parts' documents, by part. */
export async function digestsOf({ db }: Platform, roots: number[]): Promise<Map<number, string>> {
  const reader = new PartReader(db);
  const digests = new Map<number, string>();
  for await (const batch of batches([...new Set(roots)], 50)) {
    await reader.readAhead([...(await reader.parts(batch)), ...(await reader.below(batch))]);
    for (const root of batch) {
      const hash = createHash('sha256');
      for await (const piece of documentOf(reader, root)) hash.update(piece);
      digests.set(root, hash.digest('hex'));
      await pause();
    }
  }
  return digests;
}

async function correctOverlays(platform: Platform, account: number, parts: number[]): Promise<void> {
  const { db } = platform;
  const held = db.selectFrom('overlays').select(['id', 'part_id']);
  const overlays = await held.where('part_id', 'in', idList(db, parts)).execute();
  if (overlays.length === 0) return;
  const roots = overlays.map(({ part_id }) => part_id);
  for (const [root, digest] of await digestsOf(platform, roots))
    await db.updateTable('overlays').set({ digest }).where('part_id', '=', root).execute();
  await emit(platform, 'overlays.corrected', { account, ids: overlays.map(({ id }) => id) });
}

/** Sends out again the publications that use some changed parts. No draft goes out with that. */
export async function correctPublications(platform: Platform, account: number, changed: number[]): Promise<void> {
  const { db } = platform;
  const published: { channel_id: number; part_id: number }[] = [];
  const above = await partsAbove(platform, changed);
  await correctOverlays(platform, account, above);
  for await (const batch of batches(above))
    published.push(
      ...(await db
        .selectFrom('publications')
        .select(['channel_id', 'part_id'])
        .where('part_id', 'in', batch)
        .execute()),
    );
  if (published.length === 0) return;
  const roots = published.map(({ part_id }) => part_id);
  for (const [root, digest] of await digestsOf(platform, roots)) {
    await db.updateTable('publications').set({ digest }).where('part_id', '=', root).execute();
    await pause();
  }
  await emit(platform, 'channels.corrected', { account, ids: published.map(({ channel_id }) => channel_id) });
}
