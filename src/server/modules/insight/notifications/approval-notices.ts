import type { User } from '#server/kernel/accounts/accounts.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { mailUser } from '#server/kernel/mail/queue.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { fullName, groupOf, hasJoined, permissionsOf } from '#server/modules/identity/index.ts';
import { linkFor } from './console-link.ts';
import { notifyUser } from './notifying.ts';
import { type Facts, type NoticeKind, wordNotice } from './wording.ts';

const MOST_APPROVERS_TOLD = 50;

interface Request {
  id: number;
  user_id: number | null;
  note: string;
  answer: string | null;
  name: string;
  folder_id: number;
}

function requestOf({ db }: Platform, ids: number[]): Promise<Request> {
  return db
    .selectFrom('approvals')
    .innerJoin('channels', 'channels.id', 'approvals.channel_id')
    .select(['approvals.id', 'approvals.user_id', 'note', 'answer', 'name', 'folder_id'])
    .where('approvals.id', 'in', ids)
    .executeTakeFirstOrThrow();
}

/** Those who may publish the channel, the longest-serving first. */
async function approversOf(platform: Platform, { user_id, folder_id }: Request): Promise<User[]> {
  const { db } = platform;
  const roles = (await db.selectFrom('roles').selectAll().execute()).filter((role) =>
    (['view_channels', 'publish_channels'] as const).every((needed) => permissionsOf(role).includes(needed)),
  );
  const users = db
    .selectFrom('users')
    .where('role_id', 'in', [0, ...roles.map(({ id }) => id)])
    .where('id', '!=', user_id ?? 0)
    .where('disabled', '=', 0)
    .where(hasJoined);
  const groups = [0];
  for (const member of await users.select('group_id').distinct().execute()) {
    const group = await groupOf(platform, member);
    if (group && (group.folders.get('channels')?.includes(folder_id) ?? true)) groups.push(group.id);
  }
  return users
    .selectAll()
    .where((eb) => eb('group_id', 'is', null).or('group_id', 'in', groups))
    .orderBy('id')
    .limit(MOST_APPROVERS_TOLD)
    .execute();
}

/** By the bell, and by mail until the user has had too many. */
async function tell(platform: Platform, user: User, kind: NoticeKind, facts: Facts): Promise<void> {
  await notifyUser(platform, user, kind, facts);
  try {
    // In the transaction, so that only a mail which is sent counts.
    await consumeRateLimit(platform, 'approvalMailsPerUser', user.id);
  } catch (error) {
    if (error instanceof Refusal) return;
    throw error;
  }
  await mailUser(platform, user, ({ t, address }) => {
    const { title, body, link } = wordNotice(t, kind, facts);
    return {
      subject: title,
      intro: body,
      action: linkFor(address, user, t('notices.see_approval'), link),
      outro: t(kind === 'approval_requested' ? 'notices.approver_outro' : 'notices.asker_outro'),
    };
  });
}

export const approvalNotices: Subscriber[] = [
  on('approvals.created', async (platform, { ids, actor }) => {
    const request = await requestOf(platform, ids);
    const { id, name, note } = request;
    const facts = { number: 1, names: actor && [fullName(actor.user)], channel: name, note, request: id };
    for (const user of await approversOf(platform, request)) await tell(platform, user, 'approval_requested', facts);
  }),

  on(['approvals.approved', 'approvals.refused'], async (confined, { type, account, ids, actor }) => {
    const { id, user_id, name, answer } = await requestOf(confined, ids);
    if (user_id === null || user_id === actor?.user.id) return;
    // Whoever asked may have been visiting from another account, where the request has no address.
    const platform = unscoped(confined);
    const users = platform.db.selectFrom('users').selectAll().where('disabled', '=', 0);
    const asker = await users.where('id', '=', user_id).executeTakeFirst();
    if (!asker) return;
    await tell(platform, asker, type === 'approvals.approved' ? 'approval_given' : 'approval_returned', {
      ...{ number: 1, names: actor && [fullName(actor.user)], channel: name, note: answer ?? '' },
      request: asker.account_id === account ? id : undefined,
    });
  }),
];
