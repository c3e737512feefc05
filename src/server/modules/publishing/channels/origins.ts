import { originKey } from '#domain/origins.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { batchesBySize } from '#server/kernel/platform/pacing.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { hashOf } from '#server/modules/library/index.ts';
import type { ZoneContents } from './zone-contents.ts';

/** By a layout's part, and then by the key of an origin. */
type Signatures = Map<number, Map<string, string>>;

async function withoutOrigins({ db }: Platform, parts: number[]): Promise<number[]> {
  const found: number[] = [];
  for await (const batch of batches(parts)) {
    const rows = db.selectFrom('parts').select('id').where('id', 'in', batch).where('origins', 'is', null);
    for (const { id } of await rows.execute()) found.push(id);
  }
  return found;
}

async function storeOrigins(
  platform: Platform,
  account_id: number,
  layouts: Signatures,
  begins: number,
): Promise<void> {
  const { db } = platform;
  const known = new Map<string, number>();
  for await (const batch of batches([...new Set([...layouts.values()].flatMap((keys) => [...keys.values()]))])) {
    const held = db.selectFrom('playback_origins').select(['signature', 'origin']).distinct();
    for (const { signature, origin } of await held.where('signature', 'in', batch).execute())
      known.set(signature, origin);
  }

  const rows: { account_id: number; part_id: number; signature: string; origin: number }[] = [];
  // Another publish may have got to some of them first.
  for (const part_id of await withoutOrigins(platform, [...layouts.keys()])) {
    const origins: Record<string, number> = {};
    for (const [key, signature] of layouts.get(part_id) ?? []) {
      origins[key] = known.get(signature) ?? begins;
      rows.push({ account_id, part_id, signature, origin: origins[key] });
    }
    await db
      .updateTable('parts')
      .set({ origins: JSON.stringify(origins) })
      .where('id', '=', part_id)
      .execute();
  }
  for await (const batch of batches(rows, SMALL_BATCH)) await db.insertInto('playback_origins').values(batch).execute();
}

/**
 * Notes in each layout of some channels' parts from when its playlists count their time, unless it has gone out before.
 * One that a channel of the account plays already keeps its origin, so it plays on, and in step everywhere. One that is
 * new or changed begins now.
 */
export async function holdOrigins(
  platform: Platform,
  account: number,
  contents: ZoneContents,
  roots: number[],
): Promise<void> {
  const { reader } = contents;
  const begins = platform.now();
  const used = new Set<number>();
  for await (const batch of batches(roots, SMALL_BATCH))
    for (const { uses } of await reader.parts(batch)) for (const id of uses) used.add(id);

  // An overlay's part also uses playlists and media.
  const fresh = (await reader.parts(await withoutOrigins(platform, [...used]))).filter(
    ({ kind }) => kind === 'layouts',
  );
  for await (const batch of batchesBySize(fresh, 50)) {
    const layouts: Signatures = new Map();
    for await (const [{ id }, zones] of contents.zonesOf(batch)) {
      const signatures = new Map<string, string>();
      for (const { zone, timing } of zones) {
        const key = originKey(zone);
        if (key && !signatures.has(key)) signatures.set(key, hashOf(`${key}\n${timing}`));
      }
      layouts.set(id, signatures);
    }
    await transact(platform, async (inner) => {
      await lockAccount(inner, account);
      await storeOrigins(inner, account, layouts, begins);
    });
  }
}
