import type { Schema } from './schema.ts';

/** A sign-in that began while SQLite's writer was held has an id of 48 bits, which a restore can bring to PostgreSQL. */
export async function signInIds({ run, engine }: Schema): Promise<void> {
  if (engine === 'sqlite') return;
  await run(`
    alter table sign_ins alter column id type bigint;
    alter table mailed_codes alter column sign_in_id type bigint;
    alter table ended_sign_ins alter column sign_in_id type bigint
  `);
}
