import type { Schema } from './schema.ts';

export function clock({ run }: Schema): Promise<void> {
  return run('create table clock (id integer primary key, seen_at bigint not null, jumps text not null)');
}
