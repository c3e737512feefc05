import { DAY, HOUR, LICENSE_NOTICE_DAYS } from '#contract/constants.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { mailUser } from '../mail/queue.ts';
import { notifyUser } from '../notifications/notifying.ts';
import type { Job } from '../platform/jobs.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { LICENSE_TYPE } from './licenses.ts';

/** `sent` is what `licenses.notices` becomes. The later comes first, so that a licence never gets both at once. */
const NOTICES = [
  { name: 'ended', sent: 2, ahead: 0 },
  { name: 'ending', sent: 1, ahead: LICENSE_NOTICE_DAYS * DAY },
] as const;

async function notify(
  platform: Platform,
  { name, sent, ahead }: (typeof NOTICES)[number],
  accountId: number,
): Promise<void> {
  const { db, bus, now, publicUrl } = platform;
  const due = await db
    .updateTable('licenses')
    .set({ notices: sent })
    .where('account_id', '=', accountId)
    .where('notices', '<', sent)
    .where('valid_until', '<=', now() + ahead)
    .returning(['type', 'valid_until', 'device_id'])
    .execute();
  const primary = db.selectFrom('accounts').select('primary_user_id').where('id', '=', accountId);
  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', primary)
    .where('email_verified_at', 'is not', null)
    .executeTakeFirst();
  if (name === 'ended') bus.publish('screens', { devices: due.flatMap(({ device_id }) => device_id ?? []) });
  if (due.length === 0 || !user) return;

  const kind = due.every(({ type }) => type === LICENSE_TYPE.trial) ? 'trial' : 'licenses';
  const date = dateOf(due.reduce((first, { valid_until }) => Math.min(first, valid_until ?? first), Infinity));
  await notifyUser(platform, user, `${kind}_${name}`, { number: due.length, date });
  await mailUser(platform, user, ({ t, product }) => ({
    subject: t(`mail.${kind}.${name}_subject`, { product }),
    intro: t(`mail.${kind}.${name}`, { product, date, number: due.length }),
    action: { label: t('mail.licenses.action'), url: `${publicUrl()}/admin/account/subscriptions` },
    outro: t('mail.licenses.outro'),
  }));
}

/** Tells each account's primary user, once shortly before licences end and once when they have. */
export const sendLicenseNotices: Job = {
  name: 'send licence notices',
  every: HOUR,
  async run(platform) {
    for (const notice of NOTICES) {
      const accounts = await platform.db
        .selectFrom('licenses')
        .select('account_id')
        .distinct()
        .where((eb) => eb('notices', '<', eb.lit(2)))
        .where('notices', '<', notice.sent)
        .where('valid_until', '<=', platform.now() + notice.ahead)
        .execute();
      for (const { account_id } of accounts) await transact(platform, (inner) => notify(inner, notice, account_id));
    }
  },
};
