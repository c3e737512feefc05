import type { Selectable } from 'kysely';
import type { Tables } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';

export type User = Selectable<Tables['users']>;
export type NewUser = Pick<User, 'email' | 'password_hash' | 'first_name' | 'last_name' | 'language'> &
  Partial<Pick<User, 'email_verified_at'>>;

export function createUser({ db, now }: Platform, account_id: number, role_id: number, user: NewUser): Promise<User> {
  return db
    .insertInto('users')
    .values({ account_id, role_id, email_verified_at: now(), created_at: now(), ...user })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The user who has claimed an address by verifying it. */
export function findUserByEmail({ db }: Platform, email: string): Promise<User | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .where('email_verified_at', 'is not', null)
    .executeTakeFirst();
}
