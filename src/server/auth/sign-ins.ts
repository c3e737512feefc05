import type { Selectable } from 'kysely';
import { DAY, HOUR, MINUTE, SECOND } from '#contract/constants.ts';
import type { Tokens } from '#contract/schemas/auth.ts';
import type { Tables } from '../platform/database/tables.ts';
import { isoInstant } from '../platform/database/values.ts';
import type { Platform } from '../platform/platform.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';
import type { User } from '../users/users.ts';

type SignIn = Selectable<Tables['sign_ins']>;

const IDLE_LIFETIME = 14 * DAY;
const SECOND_FACTOR_WITHIN = 30 * MINUTE;
const BEARER_LIFETIME = 15 * MINUTE;
const RENEWAL_LIFETIME = DAY;
/** How long a replaced refresh cookie still works, so that two tabs can race. */
const ROTATION_GRACE = 30 * SECOND;

/** `secret` goes into a cookie; only its hash is kept. */
export async function createSignIn(
  { db, now }: Platform,
  user: User,
  origin: string | undefined,
): Promise<{ id: number; secret: string }> {
  const secret = randomToken();
  const { id } = await db
    .insertInto('sign_ins')
    .values({
      account_id: user.account_id,
      user_id: user.id,
      origin,
      secret_hash: hashToken(secret),
      rotated_at: now(),
      expires_at: now() + (user.twofa_method ? SECOND_FACTOR_WITHIN : IDLE_LIFETIME),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, secret };
}

export async function findSignIn({ db, now }: Platform, secret: string | undefined): Promise<number | undefined> {
  if (!secret) return undefined;
  const hash = hashToken(secret);
  const signIn = await db
    .selectFrom('sign_ins')
    .select('id')
    .where((eb) =>
      eb('secret_hash', '=', hash).or(
        eb('previous_secret_hash', '=', hash).and('rotated_at', '>', now() - ROTATION_GRACE),
      ),
    )
    .executeTakeFirst();
  return signIn?.id;
}

/** The secret that replaces `secret`, or undefined when another tab has just replaced it. */
export async function rotateSecret({ db, now }: Platform, secret: string): Promise<string | undefined> {
  const next = randomToken();
  const { numUpdatedRows } = await db
    .updateTable('sign_ins')
    .set({ secret_hash: hashToken(next), previous_secret_hash: hashToken(secret), rotated_at: now() })
    .where('secret_hash', '=', hashToken(secret))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 ? next : undefined;
}

/** Moves the end of a sign-in that is in use, at most once an hour so that reads stay reads. */
export async function keepAlive({ db, now }: Platform, signIn: SignIn): Promise<void> {
  const expires_at = now() + IDLE_LIFETIME;
  if (expires_at - signIn.expires_at < HOUR) return;
  await db.updateTable('sign_ins').set({ expires_at }).where('id', '=', signIn.id).execute();
}

export async function endSignIn({ db, bus }: Platform, signIn: SignIn): Promise<void> {
  await db.deleteFrom('sign_ins').where('id', '=', signIn.id).execute();
  bus.publish('access', { account: signIn.account_id });
}

export async function endSignInsOf({ db, bus }: Platform, user: User, keptId = 0): Promise<void> {
  await db.deleteFrom('sign_ins').where('user_id', '=', user.id).where('id', '!=', keptId).execute();
  bus.publish('access', { account: user.account_id });
}

export async function passSecondFactor({ db, now }: Platform, signIn: SignIn): Promise<void> {
  await db
    .updateTable('sign_ins')
    .set({ twofa_passed: 1, expires_at: now() + IDLE_LIFETIME })
    .where('id', '=', signIn.id)
    .execute();
}

/** Both tokens only point at the sign-in, so they end with it. `renewal` serves where cookies are refused. */
export function tokensFor({ keys, now }: Platform, signInId: number): Tokens {
  const expiry = now() + BEARER_LIFETIME;
  return {
    token: keys.seal('bearer', signInId, expiry),
    expires_at: isoInstant(expiry),
    renewal: keys.seal('renewal', signInId, now() + RENEWAL_LIFETIME),
  };
}
