import type { Schema } from './schema.ts';

export function devices({ run, id, owned, key, named }: Schema): Promise<void> {
  return run(`
    create table tags (${owned}, ${named}, unique (account_id, name_fold));

    create table devices (
      ${owned},
      ${named},
      unique_key ${key} not null,
      embedid text not null unique,
      secret_hash text unique,
      online integer not null default 0,
      last_connected bigint,
      timezone text not null,
      report text not null,
      platform_fold ${key} not null,
      created_at bigint not null,
      deleted_at bigint
    );
    create index devices_by_id on devices (account_id, deleted_at, id);
    create index devices_by_name on devices (account_id, deleted_at, name_sort, id);
    create index devices_by_status on devices (account_id, deleted_at, online, id);
    create index devices_by_code on devices (account_id, unique_key);
    create index devices_still_online on devices (last_connected) where online = 1;

    create table licenses (
      ${owned},
      key ${key} not null unique,
      type integer not null,
      additional text not null,
      valid_until bigint,
      device_id integer unique references devices on delete set null
    );
    create index licenses_account on licenses (account_id, device_id);

    create table pairings (
      ${id},
      code text not null unique,
      token_hash text not null unique,
      report text not null,
      device_id integer unique references devices on delete cascade,
      expires_at bigint not null
    );
  `);
}
