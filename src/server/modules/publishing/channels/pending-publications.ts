import type { Selectable } from 'kysely';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Publication } from '#contract/schemas/publication.ts';
import { dateOf } from '#domain/wall-clock.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { flag } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { emptiedBy } from './empty-zones.ts';
import { completeMoves } from './pending-moves.ts';
import { holdFiles, storePublication } from './publications.ts';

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
async function drop({ db }: Platform, channels: number[]): Promise<void> {
  const pending = db.selectFrom('pending_publications').select('channel_id').where('channel_id', 'in', channels);
  await db.updateTable('channels').set({ draft: 1 }).where('id', 'in', pending).execute();
  await db.deleteFrom('pending_publications').where('channel_id', 'in', channels).execute();
}

async function takeFiles(platform: Platform, pending: Pending, publication: Publication, ids: number[]): Promise<void> {
  const media = platform.db.selectFrom('media').select(['id', 'kind', 'url', 'duration', 'files']);
  for (const { files, ...facts } of await media.where('id', 'in', ids).execute())
    publication.media = publication.media.map((item) =>
      item.id === facts.id ? { ...item, ...facts, files: JSON.parse(files) } : item,
    );
  await holdFiles(platform, 'pending_id', pending.id, { media_id: ids });
}

/** Goes on without some uploads, unless that would leave a zone empty. Says whether it does. */
async function leaveOut(
  platform: Platform,
  { account_id, channel_id, user_id }: Pending,
  publication: Publication,
  { ids, deleted }: { ids: number[]; deleted: boolean },
): Promise<boolean> {
  const { db, now } = platform;
  const lost = publication.media.filter(({ id }) => ids.includes(id));
  // After a failed replacement the item plays its old file.
  const missing = lost.filter(({ files, url }) => deleted || (files.length === 0 && !url));
  publication.media = publication.media.filter((item) => !missing.includes(item));
  const calledOff = emptiedBy(publication, missing, dateOf(now())) !== undefined;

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
  if (calledOff) await drop(platform, [channel_id]);
  const details = { publisher: user_id, media: lost.map(({ id }) => id), calledOff };
  await emit(platform, 'channels.mediaLost', { account: account_id, ids: [channel_id], ...details });
  return !calledOff;
}

async function release(platform: Platform, pending: Pending, publication: Publication): Promise<void> {
  const { id, account_id, channel_id } = pending;
  const sources = JSON.parse(pending.sources);
  await storePublication(platform, channel_id, { publication, sources, files: { pending_id: [id] } });
  await platform.db.deleteFrom('pending_publications').where('id', '=', id).execute();
  await completeMoves(platform, { id: channel_id, account_id });
  await emit(platform, 'channels.published', { account: account_id, ids: [channel_id] });
}

/** Each of these events is emitted under the account's lock, which a publish takes too. */
const followMedia = on(['media.ready', 'media.failed', 'media.deleted'], async (platform, event) => {
  const { db } = platform;
  const ended = new Set(event.ids);
  for (const row of await db.selectFrom('pending_publications').select(['id', 'awaited']).orderBy('id').execute()) {
    const awaited: number[] = JSON.parse(row.awaited);
    const [ids, rest] = [awaited.filter((id) => ended.has(id)), awaited.filter((id) => !ended.has(id))];
    if (ids.length === 0) continue;

    const pending = await db
      .selectFrom('pending_publications')
      .selectAll()
      .where('id', '=', row.id)
      .executeTakeFirstOrThrow();
    const publication: Publication = JSON.parse(pending.content);
    if (event.type === 'media.ready') await takeFiles(platform, pending, publication, ids);
    else if (!(await leaveOut(platform, pending, publication, { ids, deleted: event.type === 'media.deleted' })))
      continue;

    if (rest.length === 0) await release(platform, pending, publication);
    else
      await db
        .updateTable('pending_publications')
        .set({ content: JSON.stringify(publication), awaited: JSON.stringify(rest) })
        .where('id', '=', pending.id)
        .execute();
  }
});

export const pendingPublications: Subscriber[] = [
  followMedia,
  on('channels.deleted', async (platform, { ids }) => {
    for await (const channels of batches(ids)) {
      await drop(platform, channels);
      await platform.db.deleteFrom('pending_moves').where('channel_id', 'in', channels).execute();
    }
  }),
];
