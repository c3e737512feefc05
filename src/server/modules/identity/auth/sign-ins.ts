import type { Insertable, Selectable } from 'kysely';
import { DAY, HOUR, MINUTE, SECOND } from '#contract/constants.ts';
import type { Tokens } from '#contract/schemas/auth.ts';
import type { Minted } from '#contract/schemas/embed-session.ts';
import type { User } from '#server/kernel/accounts/accounts.ts';
import { writeInPassing } from '#server/kernel/database/bookkeeping.ts';
import { writerIsHeld } from '#server/kernel/database/driver.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashToken, randomToken } from '#server/kernel/platform/secrets.ts';
import { storeSoon, unstoredBySecret } from './unstored-sign-ins.ts';

type SignIn = Selectable<Tables['sign_ins']>;

export const IDLE_LIFETIME = 14 * DAY;
const SECOND_FACTOR_WITHIN = 30 * MINUTE;
const BEARER_LIFETIME = 15 * MINUTE;
const RENEWAL_LIFETIME = DAY;
/** How long a replaced refresh cookie still works, so that two tabs can race. */
const ROTATION_GRACE = 30 * SECOND;

const NEVER = Number.MAX_SAFE_INTEGER;

type Terms = Pick<SignIn, 'kind' | 'token_id' | 'expires_at'> & Partial<Pick<SignIn, 'origin'>>;

function rowOf(
  { now }: Platform,
  user: User,
  secret: string,
): Pick<SignIn, 'account_id' | 'user_id' | 'secret_hash' | 'rotated_at'> {
  return { account_id: user.account_id, user_id: user.id, secret_hash: hashToken(secret), rotated_at: now() };
}

async function insert({ db }: Platform, values: Insertable<Tables['sign_ins']>): Promise<number> {
  return (await db.insertInto('sign_ins').values(values).returning('id').executeTakeFirstOrThrow()).id;
}

function store(platform: Platform, user: User, secret: string, terms: Terms): Promise<number> {
  return insert(platform, { ...rowOf(platform, user, secret), ...terms });
}

/** `secret` goes into a cookie; only its hash is kept. With `stored`, the sign-in works already but its row is still to come. */
export async function createSignIn(
  platform: Platform,
  user: User,
  place: Partial<Pick<SignIn, 'origin' | 'domain' | 'browser_hash' | 'brand' | 'by_sign_on'>>,
): Promise<{ id: number; secret: string; stored?: Promise<unknown> }> {
  const { db, now } = platform;
  const { origin = null, domain = null, browser_hash = null, brand = null, by_sign_on = 0 } = place;
  const secret = randomToken();
  const values = {
    ...rowOf(platform, user, secret),
    ...{ origin, domain, browser_hash, brand, by_sign_on },
    expires_at: now() + (user.twofa_method ? SECOND_FACTOR_WITHIN : IDLE_LIFETIME),
  };
  if (!db.isTransaction && writerIsHeld(db)) return { secret, ...storeSoon(db, values) };
  return { secret, id: await insert(platform, values) };
}

/** An API token is a sign-in of its creator that lasts until it is revoked. */
export async function createTokenSignIn(
  platform: Platform,
  user: User,
  token_id: number,
  secret: string,
): Promise<void> {
  await store(platform, user, secret, { kind: 'token', token_id, expires_at: NEVER });
}

/** It cannot be renewed, so the reseller's server is asked again every few minutes whether its user is still in. */
export async function mintSignIn(platform: Platform, user: User, token_id: number, origin: string): Promise<Minted> {
  const expires_at = platform.now() + BEARER_LIFETIME;
  const id = await store(platform, user, randomToken(), { kind: 'minted', token_id, origin, expires_at });
  return {
    token: platform.keys.seal('bearer', id, expires_at),
    expires_at: isoInstant(expires_at),
    account: { id: user.account_id },
    user: { id: user.id },
  };
}

export async function findSignIn(
  { db, now }: Platform,
  secret: string | undefined,
  kind: SignIn['kind'] = 'person',
): Promise<number | undefined> {
  if (!secret) return undefined;
  const hash = hashToken(secret);
  const unstored = unstoredBySecret(kind, hash);
  if (unstored) return unstored.id;
  const signIn = await db
    .selectFrom('sign_ins')
    .select('id')
    .where('kind', '=', kind)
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
export async function keepAlive(platform: Platform, signIn: SignIn): Promise<void> {
  const { db, now } = platform;
  const expires_at = now() + IDLE_LIFETIME;
  if (signIn.kind !== 'person' || expires_at - signIn.expires_at < HOUR) return;
  await writeInPassing(platform, `use of sign-in ${signIn.id}`, () =>
    db.updateTable('sign_ins').set({ expires_at }).where('id', '=', signIn.id).execute(),
  );
}

/** Records that an API token is in use, at most once a minute. */
export async function noteUse(platform: Platform, { kind, token_id }: SignIn): Promise<void> {
  const { db, now } = platform;
  if (kind !== 'token') return;
  const token = await db.selectFrom('api_tokens').select('last_used_at').where('id', '=', token_id).executeTakeFirst();
  if (now() - (token?.last_used_at ?? 0) < MINUTE) return;
  await writeInPassing(platform, `use of token ${token_id}`, () =>
    db.updateTable('api_tokens').set({ last_used_at: now() }).where('id', '=', token_id).execute(),
  );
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
