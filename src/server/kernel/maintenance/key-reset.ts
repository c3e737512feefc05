import { alone } from '../cluster/cluster.ts';
import { joinCluster } from '../cluster/postgres.ts';
import { migrate } from '../database/open.ts';
import type { Database } from '../database/tables.ts';
import { sendMail } from '../mail/delivery.ts';
import { batches } from '../platform/batches.ts';
import { createSecretKey, prepareDataFolder, storedSecretKey } from '../platform/data-folder.ts';
import { digestOfKey, usedKeys } from '../platform/key-check.ts';
import { createKeys, type Keys, randomToken } from '../platform/secrets.ts';
import { StartError } from '../platform/start-error.ts';
import type { Installation } from './installation.ts';

/** One kind of thing that a key does not open. */
interface Loss {
  /** What they are, and what follows for them. */
  text: string;
  items: { id: number; account_id: number }[];
  /** Missing where the product already asks for the secret again. */
  giveUp?(db: Database, ids: number[]): Promise<unknown>;
}

async function findLosses(db: Database, keys: Keys, isNewKey: boolean): Promise<Loss[]> {
  async function unreadable<Row extends { sealed: string | null }>(
    purpose: Parameters<Keys['unseal']>[0],
    query: { execute(): Promise<Row[]> },
    sealedIn = (text: string): string => text,
  ): Promise<Row[]> {
    return (await query.execute()).filter(
      ({ sealed }) => sealed && keys.unseal(purpose, sealedIn(sealed)) === undefined,
    );
  }
  const authenticators = await unreadable(
    'totp-secret',
    db.selectFrom('users').select(['id', 'account_id', 'totp_secret as sealed']).where('totp_secret', 'is not', null),
  );
  const withCodes = db.selectFrom('recovery_codes').select(['user_id as id', 'account_id']).distinct();
  const mails = db
    .selectFrom('tasks')
    .select(['id', 'for_account as account_id', 'payload as sealed'])
    .where('name', '=', sendMail.name);

  return [
    {
      text: 'Authenticators. Their users get codes by mail, until they set one up again',
      items: authenticators,
      giveUp: (inner, ids) =>
        inner.updateTable('users').set({ twofa_method: 'email', totp_secret: null }).where('id', 'in', ids).execute(),
    },
    {
      text: 'Sets of recovery codes. Their users make new ones',
      // A code does not tell under which key it was made.
      items: isNewKey ? await withCodes.execute() : authenticators,
      giveUp: (inner, ids) => inner.deleteFrom('recovery_codes').where('user_id', 'in', ids).execute(),
    },
    {
      text: 'Connections for single sign-on. It is turned off until it is set up again, and its users need passwords',
      items: await unreadable(
        'sign-on',
        db.selectFrom('sign_ons').select(['account_id as id', 'account_id', 'connection as sealed']),
      ),
      async giveUp(inner, ids) {
        await inner.updateTable('accounts').set({ sign_on_mode: 'off' }).where('id', 'in', ids).execute();
        const cleared = { connection: null, draft: null, last_test: null };
        await inner.updateTable('sign_ons').set(cleared).where('account_id', 'in', ids).execute();
      },
    },
    {
      text: 'Addresses and secrets of external services. They are not fetched until these are entered again',
      items: await unreadable('service', db.selectFrom('services').select(['id', 'account_id', 'access as sealed'])),
    },
    {
      text: 'Secrets of webhooks. Nothing is delivered until they get new ones',
      items: await unreadable('webhook', db.selectFrom('webhooks').select(['id', 'account_id', 'secret as sealed'])),
    },
    {
      text: 'Waiting mails. They are never sent',
      items: await unreadable('mail', mails, (payload) => JSON.parse(payload).sealed),
      giveUp: (inner, ids) => inner.deleteFrom('tasks').where('id', 'in', ids).execute(),
    },
  ];
}

function describeLoss({ text, items }: Loss): string {
  const accounts = [...new Set(items.map(({ account_id }) => account_id))].sort((one, other) => one - other);
  return `${text}: ${items.length}${items.length > 0 ? ` (accounts: ${accounts.join(', ')})` : ''}`;
}

/**
 * Makes the key at hand the database's only one, or a new one if there is none, and gives a line for each kind of thing
 * that is lost by it. Unless `confirmed`, it only gives those lines.
 */
export async function resetKey(installation: Installation, confirmed: boolean): Promise<string[]> {
  const { db, storage, settings, dataFolder, place, log } = installation;
  prepareDataFolder(dataFolder);
  const present = settings.SECRET_KEY ?? storedSecretKey(dataFolder);
  const used = await usedKeys(installation);
  if (present && used[0] === digestOfKey(present))
    throw new StartError("This is the database's own key, so there is nothing to give up.");

  const cluster = place.url ? await joinCluster(place.url, log) : alone(dataFolder);
  try {
    if (!cluster.leads()) throw new StartError('A server is running on this database. Stop it first.');
    await migrate(db, place, storage);
    const key = present ?? (confirmed ? createSecretKey(dataFolder) : randomToken());
    const digest = digestOfKey(key);
    const losses = await findLosses(db, createKeys(key, Date.now), !used.includes(digest));
    if (confirmed)
      await db.transaction().execute(async (inner) => {
        for (const { items, giveUp } of losses)
          for await (const ids of batches(items.map(({ id }) => id))) await giveUp?.(inner, ids);
        await inner.deleteFrom('key_checks').execute();
        await inner.insertInto('key_checks').values({ digest, first_used: Date.now() }).execute();
      });
    return losses.map(describeLoss);
  } finally {
    await cluster.leave();
  }
}
