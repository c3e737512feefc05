import type { Schema } from './schema.ts';

export function quietCommands({ run }: Schema): Promise<void> {
  return run(`
    alter table commands add column quiet integer not null default 0;
    create unique index commands_quiet on commands (device_id) where quiet = 1;
    drop index commands_request;
    create index commands_request on commands (account_id, request, status, id, expires_at, quiet);
  `);
}
