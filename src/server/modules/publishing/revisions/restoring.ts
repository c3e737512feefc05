import { withAccountLock } from '#server/kernel/database/locking.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { publishKept, settleDraft } from '../channels/publishing.ts';
import { channelsSection } from '../channels/section.ts';
import { newestRevisions, type RevisionRow } from './recording.ts';

interface Found {
  revision: RevisionRow;
  live: RevisionRow;
  /** The channel's name. */
  label: string;
}

/** Refuses unless the actor can reach the channel, and the revision is one of its own. */
export async function findRevision(context: Context, channel: number, id: number): Promise<Found> {
  const { db } = context;
  await demandExisting(context, channelsSection, [channel]);
  const revisions = db.selectFrom('revisions').selectAll().where('channel_id', '=', channel);
  const revision = await revisions.where('id', '=', id).executeTakeFirst();
  const live = (await newestRevisions(context, [channel])).get(channel);
  if (!live) throw notFound();
  if (!revision) throw new Refusal(404, 'not_found', { text: 'errors.revision_gone' });
  const { name } = await db.selectFrom('channels').select('name').where('id', '=', channel).executeTakeFirstOrThrow();
  return { revision, live, label: name };
}

/** Puts a revision back on the screens, as the channel's newest. */
export async function restoreRevision(context: Context, channel: number, id: number): Promise<void> {
  await withAccountLock(context, async (inner) => {
    const { revision, live, label } = await findRevision(inner, channel, id);
    const { part_id, sources, published_at, restored_from } = revision;
    await publishKept(
      inner,
      { channel_id: channel, part_id, sources: JSON.parse(sources) },
      restored_from ?? published_at,
    );
    const changes = [{ field: 'revision', from: isoInstant(live.published_at), to: isoInstant(published_at) }];
    await emit(inner, 'channels.published', { ids: [channel], label, changes });
  });
  await settleDraft(wholeAccount(context), channel);
}
