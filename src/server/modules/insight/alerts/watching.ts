import { setImmediate } from 'node:timers/promises';
import { ONLINE_WINDOW, SECOND } from '#contract/constants.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { takeNews, trackOutages } from './outages.ts';
import { type News, tellRecipients } from './telling.ts';

async function checkAccount(platform: Platform, accountId: number): Promise<void> {
  await lockAccount(platform, accountId);
  const alerts = await platform.db
    .selectFrom('alerts')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('type', '=', 'device_offline')
    .execute();
  for (const alert of alerts) await trackOutages(platform, alert);

  for (const stage of ['down', 'recovered'] as const) {
    const news: News[] = [];
    for (const alert of alerts) {
      const screens = await takeNews(platform, alert, stage);
      if (screens.length > 0) news.push({ alert, screens });
    }
    await tellRecipients(platform, stage, news);
  }
}

export async function checkAlerts(platform: Platform): Promise<void> {
  const { db, log } = platform;
  const accounts = await db
    .selectFrom('accounts')
    .select('id')
    .where('id', 'in', db.selectFrom('alerts').select('account_id'))
    .where('suspended', '=', 0)
    .execute();
  for (const { id } of accounts) {
    await transact(platform, (inner) => checkAccount(inner, id)).catch((err: unknown) =>
      log.error({ err, account: id }, 'alerts could not be checked'),
    );
    await setImmediate();
  }
}

/**
 * After a start, a jump of the clock or a time in which no check could be made, every screen looks silent until it is
 * heard again. They get the online window for that.
 */
export function watchAlerts({ bus, now, clock }: Platform): Job {
  let startedAt = now();
  let lastStep = clock.steps().at(-1);
  bus.subscribe('gap', () => {
    startedAt = now();
  });
  return {
    name: 'watch alerts',
    every: 30 * SECOND,
    async run(platform) {
      const step = clock.steps().at(-1);
      if (step !== lastStep) [lastStep, startedAt] = [step, now()];
      if (platform.now() - startedAt >= ONLINE_WINDOW) await checkAlerts(platform);
    },
  };
}
