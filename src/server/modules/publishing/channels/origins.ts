import { createHash } from 'node:crypto';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Content, Publication } from '#contract/schemas/publication.ts';
import { originKey } from '#domain/origins.ts';
import { contentUsedBy, referencesOfLayout } from '#domain/references.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** The same for as long as the same items play in the same order and for the same time. */
function signatureOf(key: string, zone: Zone, content: Content): string {
  const { playlists, media } = contentUsedBy(referencesOfLayout({ zones: [zone] }), content);
  const lines = [
    ...playlists.map(({ id, shuffle, items }) => [
      id,
      shuffle,
      items.map(({ media_id, playlist_id, duration }) => [media_id, playlist_id, duration]),
    ]),
    ...media.map(({ id, duration, files }) => [id, duration, files.length]),
  ].map((line) => JSON.stringify(line));
  return createHash('sha256')
    .update([key, ...lines.sort()].join('\n'))
    .digest('hex');
}

/**
 * From when each playlist of a publication counts its time. One that a channel of the account plays already keeps its
 * origin, so it plays on, and in step everywhere. One that is new or changed begins now. Call it with the account locked.
 */
export async function holdOrigins(
  { db, now }: Platform,
  holder: { account_id: number; channel_id: number },
  content: Content,
): Promise<Publication['origins']> {
  const signatures = new Map<string, string>();
  for (const zone of content.layouts.flatMap(({ zones }) => zones)) {
    const key = originKey(zone);
    if (key && !signatures.has(key)) signatures.set(key, signatureOf(key, zone, content));
  }

  const known = new Map<string, number>();
  for await (const batch of batches([...signatures.values()])) {
    const held = db.selectFrom('playback_origins').select(['signature', 'origin']).distinct();
    for (const { signature, origin } of await held.where('signature', 'in', batch).execute())
      known.set(signature, origin);
  }
  const begins = now();
  const originOf = (signature: string): number => known.get(signature) ?? begins;

  await db.deleteFrom('playback_origins').where('channel_id', '=', holder.channel_id).execute();
  for await (const batch of batches([...signatures.values()]))
    await db
      .insertInto('playback_origins')
      .values(batch.map((signature) => ({ ...holder, signature, origin: originOf(signature) })))
      .execute();
  return Object.fromEntries([...signatures].map(([key, signature]) => [key, originOf(signature)]));
}
