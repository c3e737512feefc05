import type { Selectable } from 'kysely';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import { dateOf } from '#domain/wall-clock.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { flag } from '#server/kernel/database/values.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { EventType } from '#server/kernel/events/event.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { changePart, digestsOf, holdFiles, PartReader, removeUnusedParts } from '#server/modules/library/index.ts';
import { holdOrigins } from './origins.ts';
import { storePublications } from './publications.ts';
import { ZoneContents } from './zone-contents.ts';

// A pending publication is frozen like any other. All that it takes later is the files of the media that it waits for.

type Pending = Selectable<Tables['pending_publications']>;

/** The media that each of some channels waits for, by channel. */
export async function awaitedMedia({ db }: Platform, channels: number[]): Promise<Map<number, Channel['waiting_for']>> {
  const pending = db.selectFrom('pending_publications').select(['channel_id', 'awaited']);
  const found = new Map<number, Channel['waiting_for']>();
  for (const { channel_id, awaited } of await pending.where('channel_id', 'in', channels).execute()) {
    const media: Channel['waiting_for'] = [];
    for await (const ids of batches<number>(JSON.parse(awaited)))
      media.push(
        ...(await db.selectFrom('media').select(['id', 'name']).where('id', 'in', ids).orderBy('id').execute()),
      );
    found.set(channel_id, media);
  }
  return found;
}

/** What was published is unpublished again, and the screens keep what they have. Those that were to join wait for the next publish. */
async function drop({ db }: Platform, channels: number[]): Promise<number[]> {
  const pending = db.selectFrom('pending_publications').select('channel_id').where('channel_id', 'in', channels);
  await db.updateTable('channels').set({ draft: 1 }).where('id', 'in', pending).execute();
  const dropped = await db
    .deleteFrom('pending_publications')
    .where('channel_id', 'in', channels)
    .returning('part_id')
    .execute();
  return dropped.map(({ part_id }) => part_id);
}

interface Settled {
  id: number;
  name: string;
  /** It has no file to play. */
  missing: boolean;
}

/** Gives the parts that wait for some media their files, or leaves them out. All pending publications share these parts. */
async function settleParts(platform: Platform, type: EventType, ids: number[]): Promise<Map<number, Settled>> {
  const { db } = platform;
  const settled = new Map<number, Settled>();
  const waiting = db.selectFrom('parts').select(['id', 'content']).where('kind', '=', 'media').where('awaited', '=', 1);
  for await (const batch of batches(ids, SMALL_BATCH)) {
    for (const part of await waiting.where('item_id', 'in', batch).orderBy('id').execute()) {
      let item: Playable = JSON.parse(part.content);
      // After a failed replacement the item plays its old file.
      const missing = type === 'media.deleted' || (type === 'media.failed' && item.files.length === 0 && !item.url);
      if (type === 'media.ready' || missing) await db.deleteFrom('file_uses').where('part_id', '=', part.id).execute();
      if (type === 'media.ready') {
        const media = db.selectFrom('media').select(['kind', 'url', 'duration', 'files']).where('id', '=', item.id);
        const { files, ...facts } = await media.executeTakeFirstOrThrow();
        item = { ...item, ...facts, files: JSON.parse(files) };
        await holdFiles(platform, 'media_id', [part.id]);
      }
      await changePart(platform, part.id, { content: missing ? '' : JSON.stringify(item), awaited: 0 });
      settled.set(item.id, { id: item.id, name: item.name, missing });
      await pause();
    }
  }
  return settled;
}

/** Goes on without some uploads, unless that would leave a zone empty. Says whether it does. */
async function leaveOut(
  platform: Platform,
  contents: ZoneContents,
  pending: Pending,
  lost: Settled[],
): Promise<boolean> {
  const { db } = platform;
  const { account_id, channel_id, user_id, part_id } = pending;
  const missing = lost.filter((item) => item.missing);
  const calledOff = (await contents.emptiedBy(part_id, missing)) !== undefined;

  const channel = await db
    .selectFrom('channels')
    .select('left_out')
    .where('id', '=', channel_id)
    .executeTakeFirstOrThrow();
  const left_out = JSON.stringify([...JSON.parse(channel.left_out), ...lost.map(({ id, name }) => ({ id, name }))]);
  await db
    .updateTable('channels')
    .set({ left_out, called_off: flag(calledOff) })
    .where('id', '=', channel_id)
    .execute();
  if (calledOff) await removeUnusedParts(platform, await drop(platform, [channel_id]));
  const details = { publisher: user_id, media: lost.map(({ id }) => id), calledOff };
  await emit(platform, 'channels.mediaLost', { account: account_id, ids: [channel_id], ...details });
  return !calledOff;
}

async function release(platform: Platform, account: number, contents: ZoneContents, due: Pending[]): Promise<void> {
  const [roots, ids] = [due.map(({ part_id }) => part_id), due.map(({ channel_id }) => channel_id)];
  await holdOrigins(platform, account, contents, roots);
  const digests = await digestsOf(platform, roots);
  const outgoing = due.map(({ channel_id, part_id, user_id, sources }) => ({
    ...{ channel_id, part_id, user_id, digest: digests.get(part_id) as string },
    sources: JSON.parse(sources),
  }));
  for await (const batch of batches(ids))
    await platform.db.deleteFrom('pending_publications').where('channel_id', 'in', batch).execute();
  await removeUnusedParts(platform, await storePublications(platform, account, outgoing));
  await emit(platform, 'channels.published', { account, ids });
}

/** Each of these events is emitted under the account's lock, which a publish takes too. */
const followMedia = on(['media.ready', 'media.failed', 'media.deleted'], async (platform, { type, account, ids }) => {
  const { db, now } = platform;
  const settled = await settleParts(platform, type, ids);
  if (settled.size === 0) return;

  const contents = new ZoneContents(new PartReader(db), dateOf(now()));
  const due: Pending[] = [];
  for await (const batch of batches(
    await idsOf(db.selectFrom('pending_publications').select('id').orderBy('id')),
    100,
  )) {
    const rows = db.selectFrom('pending_publications').selectAll().where('id', 'in', batch).orderBy('id');
    for (const pending of await rows.execute()) {
      await pause();
      const awaited: number[] = JSON.parse(pending.awaited);
      const [ended, rest] = [awaited.flatMap((id) => settled.get(id) ?? []), awaited.filter((id) => !settled.has(id))];
      if (ended.length === 0) continue;
      if (type !== 'media.ready' && !(await leaveOut(platform, contents, pending, ended))) continue;
      if (rest.length === 0) due.push(pending);
      else
        await db
          .updateTable('pending_publications')
          .set({ awaited: JSON.stringify(rest) })
          .where('id', '=', pending.id)
          .execute();
    }
  }
  if (due.length > 0) await release(platform, account, contents, due);
});

export const pendingPublications: Subscriber[] = [
  followMedia,
  on('channels.deleted', async (platform, { ids }) => {
    for await (const channels of batches(ids)) {
      await removeUnusedParts(platform, await drop(platform, channels));
      await platform.db.deleteFrom('pending_moves').where('channel_id', 'in', channels).execute();
    }
  }),
];
