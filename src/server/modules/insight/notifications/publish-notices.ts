import { accountById } from '#server/kernel/accounts/accounts.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { notifyUser } from './notifying.ts';

const MOST_NAMED = 3;

/** Tells whoever published, who may have been visiting from another account. If they are gone, the primary user. */
export const tellOfLostMedia: Subscriber = on('channels.mediaLost', async (platform, event) => {
  const { db } = platform;
  const { account, ids, publisher, media, calledOff } = event;
  const id = publisher ?? (await accountById(platform, account)).primary_user_id;
  const user = await unscoped(platform).db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user) return;
  const channel = await db.selectFrom('channels').select('name').where('id', 'in', ids).executeTakeFirstOrThrow();
  const named = await db.selectFrom('media').select('name').where('id', 'in', media.slice(0, MOST_NAMED)).execute();
  await notifyUser(unscoped(platform), user, calledOff ? 'publish_called_off' : 'publish_incomplete', {
    number: media.length,
    names: named.map(({ name }) => name),
    channel: channel.name,
  });
});
