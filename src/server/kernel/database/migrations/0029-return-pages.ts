import type { Schema } from './schema.ts';

export function returnPages({ run }: Schema): Promise<void> {
  return run('alter table users add column return_to text;');
}
