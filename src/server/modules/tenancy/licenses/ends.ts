import { SECOND } from '#contract/constants.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { replaceEndedLicenses } from './assigning.ts';
import { returnEndedTerms } from './lending.ts';
import { validAt } from './licenses.ts';

/** In every account that has both a free licence and a device whose own has lately ended. Older ends wait for a sync. */
async function replaceAllEndedLicenses(platform: Platform, time: number): Promise<void> {
  const { db } = platform;
  const lapsed = db
    .selectFrom('licenses')
    .select('account_id')
    .distinct()
    .where('valid_until', '<=', time)
    .where((eb) => eb('notices', '<', eb.lit(2)))
    .where('device_id', 'is not', null);
  const free = db
    .selectFrom('licenses')
    .select('id')
    .whereRef('licenses.account_id', '=', db.dynamic.ref('lapsed.account_id'))
    .where('device_id', 'is', null)
    .where(validAt(time));
  const accounts = await db
    .selectFrom(lapsed.as('lapsed'))
    .select('account_id')
    .where(({ exists }) => exists(free))
    .execute();
  for (const { account_id } of accounts) await replaceEndedLicenses(platform, account_id, time);
}

/** Moves devices on as their licences end, gives resellers their rests, and emits each end. */
export function watchLicenseEnds({ clock }: Platform): Job {
  let checkedUntil = clock.settled();
  return {
    name: 'watch licence ends',
    every: 5 * SECOND,
    async run(platform) {
      const time = clock.settled();
      await returnEndedTerms(platform);
      await replaceAllEndedLicenses(platform, time);
      const ended = await platform.db
        .selectFrom('licenses')
        .select(['id', 'account_id', 'device_id'])
        .where('valid_until', '>', checkedUntil)
        .where('valid_until', '<=', time)
        .execute();
      for (const [account, licenses] of groupedBy(ended, ({ account_id }) => account_id)) {
        const devices = licenses.flatMap(({ device_id }) => device_id ?? []);
        await transact(platform, (inner) =>
          emit(inner, 'licenses.ended', { account, ids: licenses.map(({ id }) => id), devices }),
        );
      }
      checkedUntil = time;
    },
  };
}
