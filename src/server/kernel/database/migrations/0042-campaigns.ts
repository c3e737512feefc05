import type { Schema } from './schema.ts';

export function campaigns({ run, owned, named, filed, listed, key, clustered }: Schema): Promise<void> {
  const grants = ['view', 'add', 'edit', 'delete', 'publish'].map(
    (verb) => `
      update roles set permissions = replace(permissions, ']', ',"${verb}_campaigns"]')
      where permissions like '%"${verb}_channels"%' and permissions not like '%"${verb}_campaigns"%'`,
  );
  return run(`
    create table campaigns (
      ${owned}, ${named}, ${filed},
      version integer not null default 1,
      items text not null default '[]',
      audience text,
      timing text not null,
      start_date ${key} not null,
      end_date ${key} not null,
      draft integer not null default 1,
      last_published bigint,
      published_timing text,
      published_audience text,
      overlay_id integer references overlays on delete set null,
      ends_at bigint
    );
    ${listed('campaigns', 'name', 'name_sort, id')};
    create index campaigns_of_overlay on campaigns (overlay_id);
    create index campaigns_on_screens on campaigns (account_id, ends_at);

    create table campaign_devices (
      account_id integer not null,
      campaign_id integer not null,
      device_id integer not null,
      primary key (account_id, campaign_id, device_id)
    ) ${clustered};

    alter table plays add column campaign_id integer;
    ${grants.join(';')}
  `);
}
