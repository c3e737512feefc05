import { HOUR } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import type { TableWith } from './tables.ts';

/** A row of `builds` goes together with its file. */
const EXPIRING: Record<Exclude<TableWith<{ expires_at: number }>, 'builds'>, true> = {
  backups: true,
  commands: true,
  ended_sign_ins: true,
  events: true,
  forecasts: true,
  idempotency_keys: true,
  mailed_codes: true,
  notifications: true,
  password_resets: true,
  used_tokens: true,
  pairings: true,
  rate_limits: true,
  sign_ins: true,
  uploads: true,
};

export const EXPIRING_TABLES = Object.keys(EXPIRING) as (keyof typeof EXPIRING)[];

/** Only frees space: every query on these tables checks `expires_at` itself. */
export const removeExpiredRows: Job = {
  name: 'remove expired rows',
  every: HOUR,
  irreversible: true,
  async run({ db, now }) {
    for (const table of EXPIRING_TABLES) {
      await db.deleteFrom(table).where('expires_at', '<=', now()).execute();
    }
  },
};
