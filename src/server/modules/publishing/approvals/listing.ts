import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Approval, ApprovalsQuery } from '#contract/schemas/approval.ts';
import { type ArchiveEntry, listEntry, pagesOf } from '#server/kernel/archive/entries.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { namesOfUsers } from '../review/edits.ts';
import { newestRevisions } from '../revisions/recording.ts';

export type ApprovalRow = Selectable<Tables['approvals']>;

/** Those of the channels in the actor's folders, with the trash. */
function visibleApprovals({ db }: Context): SelectQueryBuilder<Tables, 'approvals', object> {
  return db.selectFrom('approvals').where('channel_id', 'in', db.selectFrom('channels').select('channels.id'));
}

export async function countPendingApprovals(context: Context): Promise<number> {
  const pending = visibleApprovals(context).where('status', '=', 'pending');
  return (await pending.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

export async function findApproval(context: Context, id: number): Promise<ApprovalRow> {
  const row = await visibleApprovals(context).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refusal(404, 'not_found', { text: 'errors.approval_gone' });
  return row;
}

/** By channel: the ids of its newest revision and of a publish that waits, each 0 if there is none. */
export async function liveVersions(context: Context, channels: number[]): Promise<Map<number, string>> {
  const revisions = await newestRevisions(context, channels);
  const pending = context.db.selectFrom('pending_publications').select(['id', 'channel_id']);
  const waiting = new Map(
    (await pending.where('channel_id', 'in', channels).execute()).map((one) => [one.channel_id, one]),
  );
  return new Map(channels.map((id) => [id, `${revisions.get(id)?.id ?? 0}-${waiting.get(id)?.id ?? 0}`]));
}

/** Ids only grow. A waiting publish that was called off is no publish. */
function isLater(version: string, than: string): boolean {
  const earlier = than.split('-');
  return version.split('-').some((id, place) => Number(id) > Number(earlier[place]));
}

async function approvalsOf(context: Context, rows: ApprovalRow[]): Promise<Approval[]> {
  if (rows.length === 0) return [];
  const ids = [...new Set(rows.map(({ channel_id }) => channel_id))];
  const named = context.db.selectFrom('channels').select(['id', 'name', 'deleted_at']).where('id', 'in', ids);
  const channels = new Map((await named.execute()).map((channel) => [channel.id, channel]));
  const versions = await liveVersions(context, ids);
  const names = await namesOfUsers(
    context,
    rows.flatMap(({ user_id, decider_id }) => [user_id, decider_id]),
  );
  return rows.map((row) => {
    const { id, channel_id, status, note, answer } = row;
    const [channel, live_version] = [channels.get(channel_id), versions.get(channel_id) as string];
    return {
      ...{ id, status, note, answer, live_version },
      channel: { id: channel_id, name: channel?.name ?? '', deleted: channel?.deleted_at !== null },
      user_name: names.get(row.user_id) ?? null,
      requested_at: isoInstant(row.requested_at),
      decided_by: names.get(row.decider_id) ?? null,
      decided_at: isoInstant(row.decided_at),
      published_since: isLater(live_version, row.live_version),
    };
  });
}

export async function approvalOf(context: Context, row: ApprovalRow): Promise<Approval> {
  return (await approvalsOf(context, [row]))[0] as Approval;
}

/** The pending ones first, and the newest first among each. */
export async function listApprovals(
  context: Context,
  { channel_id, status, limit, offset }: ApprovalsQuery,
): Promise<{ resources: Approval[]; total: number }> {
  let matching = visibleApprovals(context);
  if (channel_id) matching = matching.where('channel_id', '=', channel_id);
  if (status) matching = matching.where('status', '=', status);
  const { total } = await matching.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const rows = await matching
    .selectAll()
    .orderBy((eb) => eb('status', '=', 'pending'), 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return { resources: await approvalsOf(context, rows), total };
}

export function exportApprovals(context: Context): ArchiveEntry[] {
  return [
    listEntry('approvals', async function* () {
      for await (const page of pagesOf(context.db.selectFrom('approvals').selectAll()))
        yield await approvalsOf(context, page);
    }),
  ];
}
