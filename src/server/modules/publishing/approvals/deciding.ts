import type { Approval, ApprovalRequest } from '#contract/schemas/approval.ts';
import { nameList } from '#domain/name-list.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { removeUnusedParts } from '#server/modules/library/index.ts';
import type { FrozenChannel } from '../channels/freezing.ts';
import { freezeAndKeep, publishKept, settleDraft } from '../channels/publishing.ts';
import { channelsSection } from '../channels/section.ts';
import { type ApprovalRow, approvalOf, findApproval, liveVersions } from './listing.ts';
import { deletedContent, submittedState } from './submitted.ts';

// Requests change only under the account's lock. A channel has at most one that is pending, and only that holds a part.

const KEPT_PER_CHANNEL = 20;
const MOST_NAMED = 3;

export function demandPending({ status }: ApprovalRow): void {
  if (status !== 'pending') throw new Refusal(409, 'approval_closed', { text: `errors.approval_is.${status}` });
}

async function close(
  context: Context,
  { id, part_id }: ApprovalRow,
  status: Approval['status'],
  answer?: string,
): Promise<void> {
  const { db, actor, now } = context;
  const outcome = { status, answer, decider_id: actor.user.id, decided_at: now() };
  const released = { part_id: null, sources: '[]', failed: '[]', awaited: '[]' };
  await db
    .updateTable('approvals')
    .set({ ...outcome, ...released })
    .where('id', '=', id)
    .execute();
  await removeUnusedParts(context, [part_id as number]);
}

async function store(context: Context, frozen: FrozenChannel, note: string): Promise<number> {
  const { db, actor, now } = context;
  const { channel_id, part_id } = frozen;
  const ofChannel = db.selectFrom('approvals').where('channel_id', '=', channel_id);
  const earlier = await ofChannel.selectAll().where('status', '=', 'pending').executeTakeFirst();

  const awaited: FrozenChannel['failed'] = [];
  const media = wholeAccount(context).db.selectFrom('media').select(['id', 'name']);
  for await (const ids of batches(frozen.awaited)) awaited.push(...(await media.where('id', 'in', ids).execute()));
  const { id } = await db
    .insertInto('approvals')
    .values({
      ...{ account_id: actor.account.id, user_id: actor.user.id, channel_id, part_id, note, requested_at: now() },
      status: 'pending',
      live_version: (await liveVersions(context, [channel_id])).get(channel_id) as string,
      sources: JSON.stringify(frozen.sources),
      failed: JSON.stringify(frozen.failed),
      awaited: JSON.stringify(awaited),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  // Only now, since the two may share their parts.
  if (earlier) await close(context, earlier, 'replaced');
  const kept = ofChannel.select('id').orderBy('id', 'desc').limit(KEPT_PER_CHANNEL);
  await db.deleteFrom('approvals').where('channel_id', '=', channel_id).where('id', 'not in', kept).execute();

  const channel = await db.selectFrom('channels').select('name').where('id', '=', channel_id).executeTakeFirstOrThrow();
  await emit(context, 'approvals.created', { ids: [id], label: channel.name });
  return id;
}

/** Freezes the channel's draft for an approver, in place of an earlier request. */
export async function requestApproval(context: Context, request: ApprovalRequest): Promise<number> {
  const { channel_id, note, reviewed } = request;
  await demandExisting(context, channelsSection, [channel_id]);
  return freezeAndKeep(context, channel_id, (inner, frozen) => store(inner, frozen, note), reviewed);
}

/** Publishes what was submitted. With `seen`, only if the screens still have what the approver compared it with. */
export async function approve(outer: Context, id: number, seen?: string): Promise<void> {
  const published = await withAccountLock(outer, async (context) => {
    const row = await findApproval(context, id);
    demandPending(row);
    const { channel, live_version } = await approvalOf(context, row);
    if (channel.deleted) throw new Refusal(409, 'approval_channel_deleted', { values: { name: channel.name } });
    const deleted = await deletedContent(context, row);
    if (deleted.length > 0) {
      const names = nameList(deleted.slice(0, MOST_NAMED), deleted.length);
      throw new Refusal(409, 'approval_content_deleted', { values: { names } });
    }
    if (seen !== undefined && seen !== live_version) throw new Refusal(409, 'approval_outdated');

    await publishKept(context, await submittedState(context, row));
    await close(context, row, 'approved');
    await emit(context, 'approvals.approved', { ids: [id], label: channel.name });
    await emit(context, 'channels.published', { ids: [channel.id], label: channel.name });
    return channel.id;
  });
  await settleDraft(wholeAccount(outer), published);
}

/** Closes a request with nothing published. */
export function decline(outer: Context, id: number, status: 'returned' | 'withdrawn', answer?: string): Promise<void> {
  return withAccountLock(outer, async (context) => {
    const row = await findApproval(context, id);
    demandPending(row);
    await close(context, row, status, answer);
    const label = (await approvalOf(context, row)).channel.name;
    await emit(context, status === 'returned' ? 'approvals.refused' : 'approvals.revoked', { ids: [id], label });
  });
}
