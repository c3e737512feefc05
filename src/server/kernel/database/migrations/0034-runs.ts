import type { Schema } from './schema.ts';

export function runs({ run }: Schema): Promise<void> {
  return run(`alter table devices add column runs text not null default '[]';`);
}
