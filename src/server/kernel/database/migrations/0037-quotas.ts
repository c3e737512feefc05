import type { Schema } from './schema.ts';

export function quotas({ run }: Schema): Promise<void> {
  return run(`
    alter table accounts add column storage_quota bigint;
    alter table accounts add column trial_quota integer not null default 0;

    alter table files add column state text not null default 'new';
    update files set state = 'used';
    create index files_size on files (account_id, state, size);
  `);
}
