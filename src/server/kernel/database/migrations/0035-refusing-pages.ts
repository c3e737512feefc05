import type { Schema } from './schema.ts';

export function refusingPages({ run, owned, key }: Schema): Promise<void> {
  return run(`
    create table refusing_pages (
      ${owned},
      url_hash ${key} not null,
      refused_at bigint not null,
      play_anyway integer not null default 0,
      unique (account_id, url_hash)
    );
  `);
}
