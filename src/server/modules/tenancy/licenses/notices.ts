import { sql } from 'kysely';
import { DAY, HOUR, LICENSE_NOTICE_DAYS } from '#contract/constants.ts';
import { lastDayOf } from '#domain/license-ends.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { replaceEndedLicenses } from './assigning.ts';
import { freeLicenses, LICENSE_TYPE, validAt } from './licenses.ts';

/** `sent` is what `licenses.notices` becomes. The later comes first, so that a licence never gets both at once. */
const NOTICES = [
  { name: 'expired', sent: 2, ahead: 0 },
  { name: 'expiring', sent: 1, ahead: LICENSE_NOTICE_DAYS * DAY },
] as const;
type Notice = (typeof NOTICES)[number];

const CUSTOMERS_PER_NOTICE = 50;

/** Whether the account has licences that last beyond `time`, and enough of them for every screen that has one now. */
async function isCovered(platform: Platform, account: number, time: number): Promise<boolean> {
  const count = sql<number>`count(*)`.as('count');
  const own = platform.db.selectFrom('licenses').where('account_id', '=', account);
  const ending = await own
    .select(count)
    .where('device_id', 'is not', null)
    .where('valid_until', '<=', time)
    .executeTakeFirstOrThrow();
  const free = await freeLicenses(platform, account, time).select(count).executeTakeFirstOrThrow();
  return free.count >= ending.count && !!(await own.select('id').where(validAt(time)).limit(1).executeTakeFirst());
}

/** Gives the first day of those that it told of, if it had something to tell. */
async function notifyAccount(
  platform: Platform,
  { name, sent, ahead }: Notice,
  account: Account,
): Promise<string | undefined> {
  const { db, now } = platform;
  await replaceEndedLicenses(platform, account.id);
  // A reseller's licences are also its stock, whose end is news either way.
  const covered = !account.reseller && (await isCovered(platform, account.id, now() + ahead));
  // The free ones may yet be used up, and then the warning is due after all.
  if (covered && name === 'expiring') return undefined;
  const due = await db
    .updateTable('licenses')
    .set({ notices: sent })
    .where('account_id', '=', account.id)
    .where('notices', '<', sent)
    .where('valid_until', '<=', now() + ahead)
    .returning(['id', 'type', 'valid_until', 'utc_offset'])
    .execute();
  const [date] = due.flatMap((end) => lastDayOf(end) ?? []).sort();
  if (covered || !date) return undefined;

  const trial = due.every(({ type }) => type === LICENSE_TYPE.trial);
  await emit(platform, `licenses.${name}`, { account: account.id, ids: due.map(({ id }) => id), trial, date });
  return date;
}

/** Tells each of some customers, and their reseller of all of them at once. */
async function notifyCustomers(
  platform: Platform,
  notice: Notice,
  reseller: number,
  customers: Account[],
): Promise<void> {
  // Before its customers, as when it gives them licences.
  await lockAccount(platform, reseller);
  const [ids, dates]: [number[], string[]] = [[], []];
  for (const customer of customers) {
    const date = await notifyAccount(platform, notice, customer);
    if (!date) continue;
    ids.push(customer.id);
    dates.push(date);
  }
  if (ids.length > 0) await emit(platform, `childAccounts.${notice.name}`, { account: reseller, ids, dates });
}

/** Tells primary users and their resellers, once shortly before licences end and once when they have. */
export const sendLicenseNotices: Job = {
  name: 'send licence notices',
  every: HOUR,
  irreversible: true,
  async run(platform) {
    const { db, now } = platform;
    for (const notice of NOTICES) {
      const holders = db
        .selectFrom('licenses')
        .select('account_id')
        .where((eb) => eb('notices', '<', eb.lit(2)))
        .where('notices', '<', notice.sent)
        .where('valid_until', '<=', now() + notice.ahead);
      const accounts = await db
        .selectFrom('accounts')
        .selectAll()
        .where('id', 'in', holders)
        .where('deleted_at', 'is', null)
        .orderBy('id')
        .execute();
      for (const [reseller, customers] of groupedBy(accounts, ({ parent_id }) => parent_id)) {
        // The owner needs no licences.
        if (reseller === null) continue;
        for await (const batch of batches(customers, CUSTOMERS_PER_NOTICE))
          await transact(platform, (inner) => notifyCustomers(inner, notice, reseller, batch));
      }
    }
  },
};
