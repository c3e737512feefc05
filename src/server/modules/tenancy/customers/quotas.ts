import { MEGABYTE } from '#contract/constants.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { LICENSE_TYPE } from '../licenses/licenses.ts';

/** It deletes nothing, however much the account has. */
export async function setQuota(platform: Platform, account: number, storage_quota: number | null): Promise<void> {
  const { db, bus } = unscoped(platform);
  await db.updateTable('accounts').set({ storage_quota, trial_quota: 0 }).where('id', '=', account).execute();
  bus.publish('changed', { account, section: 'storage' });
}

async function endTrialQuota(platform: Platform, id: number): Promise<void> {
  const { db } = unscoped(platform);
  const paid = db.selectFrom('licenses').select('id').where('account_id', '=', id);
  const paying = db
    .selectFrom('accounts')
    .select('id')
    .where('id', '=', id)
    .where('trial_quota', '=', 1)
    .where((eb) => eb.exists(paid.where('type', '=', LICENSE_TYPE.standard)));
  if (await paying.executeTakeFirst()) await setQuota(platform, id, null);
}

export const trialQuotas: Subscriber[] = [
  on('account.registered', async ({ db, settings: { TRIAL_STORAGE_MB } }, { account }) => {
    const quota = { storage_quota: TRIAL_STORAGE_MB * MEGABYTE, trial_quota: 1 } as const;
    if (TRIAL_STORAGE_MB > 0) await db.updateTable('accounts').set(quota).where('id', '=', account).execute();
  }),
  on(['licenses.issued', 'licenses.given', 'licenses.amended'], (platform, { account, also = account }) =>
    endTrialQuota(platform, also),
  ),
];
