import type { Schema } from './schema.ts';

export function takeovers({ run, owned, named, key, clustered }: Schema): Promise<void> {
  return run(`
    create table overlays (
      ${owned},
      part_id integer not null references parts on delete cascade,
      digest ${key} not null
    );
    create index overlays_of_account on overlays (account_id, id);
    create index overlays_of_part on overlays (part_id);

    create table overlay_sources (
      overlay_id integer not null references overlays on delete cascade,
      key ${key} not null references sources on delete cascade,
      primary key (overlay_id, key)
    );
    create index overlay_sources_key on overlay_sources (key);

    create table takeovers (
      ${owned},
      name text not null,
      design text,
      media_id integer,
      layout_id integer,
      overlay_id integer references overlays on delete set null,
      user_name text not null,
      started_at bigint not null,
      ends_at bigint not null,
      ended_at bigint
    );
    create index takeovers_of_account on takeovers (account_id, ended_at);
    create index takeovers_of_overlay on takeovers (overlay_id);
    create index takeovers_due on takeovers (ends_at) where ended_at is null;

    create table takeover_devices (
      takeover_id integer not null,
      device_id integer not null,
      held integer not null default 0,
      primary key (takeover_id, device_id)
    ) ${clustered};

    create table takeover_messages (${owned}, ${named}, text text not null, design text not null);
    create index takeover_messages_of_account on takeover_messages (account_id, id);

    update roles set permissions = replace(permissions, ']', ',"send_takeovers"]')
    where permissions like '%"publish_channels"%' and permissions like '%"edit_devices"%'
  `);
}
