import { sql } from 'kysely';
import type { Context } from '../gate/actor.ts';
import { hasOneWriter } from './driver.ts';

async function lastEventId({ db }: Context): Promise<number> {
  const last = db.selectFrom('events').select(sql<number>`coalesce(max(id), 0)`.as('id'));
  return (await last.executeTakeFirstOrThrow()).id;
}

async function hasAnyoneActed({ db }: Context, afterEvent: number): Promise<boolean> {
  const actions = db.selectFrom('events').select('id').where('id', '>', afterEvent).where('user_id', 'is not', null);
  return (await actions.limit(1).executeTakeFirst()) !== undefined;
}

/**
 * For a long read of what only users change, whose result a transaction needs. On SQLite every other account would wait
 * for it there, so it is made now, and again in the transaction only if someone has acted in the account meanwhile.
 */
export async function readEarly<Result>(
  context: Context,
  read: (context: Context) => Promise<Result>,
): Promise<(inner: Context) => Promise<Result>> {
  if (context.db.isTransaction || !hasOneWriter(context.db)) return read;
  const mark = await lastEventId(context);
  const early = await read(context);
  return async (inner) => ((await hasAnyoneActed(inner, mark)) ? read(inner) : early);
}
