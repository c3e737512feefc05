import type { Platform } from './platform.ts';

/** Warns of a key that the database has not been used with. It only warns, because a lost key must not keep screens dark. */
export async function checkSecretKey({ db, keys, log }: Platform): Promise<void> {
  const digest = keys.digest('key-check', '');
  const known = await db.selectFrom('key_checks').select('digest').execute();
  if (known.length === 0)
    await db
      .insertInto('key_checks')
      .values({ digest })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  else if (!known.some((check) => check.digest === digest))
    log.warn('SECRET_KEY is not the one that this database began with. Every process needs that one.');
}
