import { type Context, demand } from '../gate/actor.ts';
import { batches } from '../platform/batches.ts';
import { transact } from '../platform/platform.ts';
import { demandExisting } from './listing.ts';
import type { Operation, Section } from './section.ts';

/** Checks the permission and every id, applies the operation to all or to none, and tells the open tables. */
export async function runOperation(
  context: Context,
  section: Section,
  { permission, check, apply }: Operation,
  ids: number[],
  data?: unknown,
): Promise<void> {
  for (const needed of typeof permission === 'string' ? [permission] : permission(data)) demand(context.actor, needed);

  await transact(context, async (inner) => {
    await demandExisting(inner, section, ids);
    await check?.(inner, ids, data);
    for await (const batch of batches(ids)) await apply(inner, batch, data);
    inner.bus.publish('changed', { account: inner.actor.account.id, section: section.name });
  });
}
