import type { Schema } from './schema.ts';

export function storedVideos({ run }: Schema): Promise<void> {
  return run(`
    alter table files add column follow_up text;
    update files set follow_up = 'probe' where type like 'video/%';
    create index files_follow_up on files (follow_up);

    alter table conversions add column thumbnail text;
  `);
}
