import type { Schema } from './schema.ts';

export function screens({ run }: Schema): Promise<void> {
  return run(`
    alter table devices add column timer_received_at bigint default 0;

    alter table files add column unchecked integer not null default 0;
    update files set unchecked = 1
      where type in ('image/jpeg', 'image/png', 'image/webp')
      and hash not in (select thumbnail_hash from media where thumbnail_hash is not null);
    create index files_unchecked on files (unchecked);
    alter table brand_images add column unchecked integer not null default 0;
    alter table brand_images add column png text;
    update brand_images set unchecked = 1;
    create index brand_images_unchecked on brand_images (unchecked);
  `);
}
