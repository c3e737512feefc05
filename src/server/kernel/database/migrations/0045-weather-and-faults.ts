import type { Schema } from './schema.ts';

export function weatherAndFaults({ run, key }: Schema): Promise<void> {
  return run(`
    create table forecasts (
      place ${key} primary key,
      content text,
      last_modified text,
      fetched_at bigint,
      failed integer not null default 0,
      due_at bigint not null,
      expires_at bigint not null
    );

    alter table devices add column faulty integer not null default 0;
    update devices set faulty = 1 where report like '%"content_fault":"%';
    create index devices_faulty on devices (account_id, faulty)
  `);
}
