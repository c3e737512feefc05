import { randomInt } from 'node:crypto';
import { chargedTo } from '#server/kernel/database/driver.ts';
import type { Database } from '#server/kernel/database/tables.ts';
import type { Actor } from '#server/kernel/gate/actor.ts';
import { FIRST } from '#server/kernel/platform/turns.ts';

// While a long change holds SQLite's one writer, a new sign-in works from memory. Its row is the very next write, so no later
// change can miss it. If the process dies first, the user signs in again.

type SignIn = Actor['signIn'];

const unstored = new Map<number, SignIn>();

const UNSET = {
  kind: 'person',
  token_id: null,
  visiting_id: null,
  ended_visit: null,
  previous_secret_hash: null,
  twofa_passed: 0,
} as const;

type NewSignIn = Omit<SignIn, 'id' | keyof typeof UNSET>;

export function storeSoon(db: Database, values: NewSignIn): { id: number; stored: Promise<unknown> } {
  // Below the ids that the database gives. It is random, so that none is given twice, even if its row is never stored.
  const signIn: SignIn = { ...values, ...UNSET, id: -randomInt(1, 2 ** 48) };
  unstored.set(signIn.id, signIn);
  const insertion = chargedTo(db, FIRST).insertInto('sign_ins').values(signIn).execute();
  return { id: signIn.id, stored: insertion.finally(() => unstored.delete(signIn.id)) };
}

// Ask these before the database, or a sign-in that is stored in between would be missed.

export function unstoredById(id: number): SignIn | undefined {
  return unstored.get(id);
}

export function unstoredBySecret(kind: SignIn['kind'], hash: string): SignIn | undefined {
  return [...unstored.values()].find((signIn) => signIn.kind === kind && signIn.secret_hash === hash);
}
