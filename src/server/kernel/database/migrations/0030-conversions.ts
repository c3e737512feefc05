import type { Schema } from './schema.ts';

export function conversions({ run, owned }: Schema): Promise<void> {
  return run(`
    alter table media add column status text not null default 'ready';
    alter table media add column failure text;

    create table conversions (
      ${owned},
      media_id integer not null unique references media on delete cascade,
      user_id integer references users on delete set null,
      converter text not null,
      file_name text not null,
      size bigint not null,
      percent integer not null default 0
    );
    create index conversions_of_account on conversions (account_id);
    create index conversions_of_user on conversions (user_id);

    alter table file_uses add column conversion_id integer references conversions on delete cascade;
    alter table file_uses add column original_of integer references media on delete cascade;
    create index file_uses_conversion on file_uses (conversion_id);
    create index file_uses_original on file_uses (original_of);
  `);
}
