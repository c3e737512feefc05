import type { Schema } from './schema.ts';

export function origins({ run, owned, key }: Schema): Promise<void> {
  return run(`
    create table playback_origins (
      ${owned},
      channel_id integer not null references channels on delete cascade,
      signature ${key} not null,
      origin bigint not null
    );
    create index playback_origins_of_account on playback_origins (account_id, signature);
    create index playback_origins_of_channel on playback_origins (channel_id);
  `);
}
