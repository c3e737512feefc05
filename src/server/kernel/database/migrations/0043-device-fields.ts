import type { Schema } from './schema.ts';

export function deviceFields({ run, owned, key, clustered }: Schema): Promise<void> {
  return run(`
    create table device_fields (
      ${owned},
      key ${key} not null,
      name text not null,
      retired integer not null default 0
    );
    create unique index device_fields_by_key on device_fields (account_id, key);

    create table device_values (
      device_id integer not null references devices on delete cascade,
      field_id integer not null references device_fields on delete cascade,
      value text not null,
      value_fold ${key} not null,
      value_sort ${key} not null,
      primary key (device_id, field_id)
    ) ${clustered};
    create index device_values_of_field on device_values (field_id, value_fold, device_id)
  `);
}
