import type { Schema } from './schema.ts';

export function recordBytes({ run }: Schema): Promise<void> {
  return run('alter table accounts add column record_bytes bigint');
}
