import type { Schema } from './schema.ts';

export function unfinishedMedia({ run, owned }: Schema): Promise<void> {
  return run(`
    create table pending_publications (
      ${owned},
      channel_id integer not null unique references channels on delete cascade,
      user_id integer references users on delete set null,
      sources text not null,
      awaited text not null
    );
    create index pending_publications_of_account on pending_publications (account_id);
    create index pending_publications_of_user on pending_publications (user_id);

    create table pending_moves (
      ${owned},
      device_id integer not null unique references devices on delete cascade,
      from_channel_id integer,
      channel_id integer not null references channels on delete cascade
    );
    create index pending_moves_of_account on pending_moves (account_id);
    create index pending_moves_of_channel on pending_moves (channel_id);

    alter table channels add column left_out text not null default '[]';
    alter table channels add column called_off integer not null default 0;

    create table uploads (
      ${owned},
      user_id integer not null references users on delete cascade,
      file_name text not null,
      size bigint not null,
      received bigint not null default 0,
      fingerprint text,
      folder_id integer,
      replacing integer,
      media_id integer references media on delete cascade,
      expires_at bigint not null
    );
    create index uploads_of_account on uploads (account_id);
    create index uploads_of_user on uploads (user_id);
    create index uploads_of_media on uploads (media_id);

    alter table file_uses add column upload_id integer references uploads on delete cascade;
    alter table file_uses add column upload_offset bigint;
    create index file_uses_upload on file_uses (upload_id);
  `);
}
