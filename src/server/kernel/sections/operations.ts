import { z } from 'zod';
import { folderId, type Targeting, tagReferences } from '#contract/schemas/section.ts';
import { hasOneWriter } from '../database/driver.ts';
import { lockAccount } from '../database/locking.ts';
import { readEarly } from '../database/read-early.ts';
import { demandFolder } from '../folders/folders.ts';
import { type Context, demand } from '../gate/actor.ts';
import { BATCH_SIZE, batches } from '../platform/batches.ts';
import { transact } from '../platform/platform.ts';
import { changeTags } from '../tags/tags.ts';
import { type EditedSection, renaming } from './editing.ts';
import { resolveTargets } from './listing.ts';
import { prepareEvent } from './operation-event.ts';
import type { Progress } from './progress.ts';
import { type FiledSection, filedTable, noData, type Operation, operation, type Section } from './section.ts';

const PROGRESS_STEPS = 10;
/** PostgreSQL takes about 30 ms for it. An account can only be made to rest between two statements. */
const SHORT_STATEMENT = 2500;

function largeBatchSize({ db }: Context, count: number): number {
  const step = Math.max(BATCH_SIZE, Math.ceil(count / PROGRESS_STEPS));
  return hasOneWriter(db) ? step : Math.min(step, SHORT_STATEMENT);
}

export async function moveToTrash(context: Context, section: FiledSection, ids: number[]): Promise<void> {
  // Before any row, as everywhere: what follows from a deletion takes this lock too, and would deadlock with its holder.
  await lockAccount(context, context.actor.account.id);
  await context.db.updateTable(filedTable(section)).set({ deleted_at: context.now() }).where('id', 'in', ids).execute();
  await section.filing.onTrash?.(context, ids);
}

function filingOperations(section: FiledSection): Record<string, Operation> {
  const { name, filing } = section;
  return {
    tags: operation({
      permission: filing.edit,
      data: z.object({ type: z.enum(['add', 'remove']), tags: tagReferences.min(1) }),
      largeBatches: true,
      async apply(context, ids, { type, tags }) {
        await changeTags(context, name, ids, type, tags);
        if (filing.onRetag) for await (const batch of batches(ids)) await filing.onRetag(context, batch);
      },
    }),

    patchMulti: operation({
      permission: filing.edit,
      data: z.strictObject({ folder: folderId }),
      check: (context, _, { folder }) => demandFolder(context, name, folder),
      async apply({ db }, ids, { folder }) {
        await db.updateTable(filedTable(section)).set({ folder_id: folder }).where('id', 'in', ids).execute();
      },
    }),

    delete: operation({
      permission: filing.delete,
      data: noData,
      apply: (context, ids) => moveToTrash(context, section, ids),
    }),
  };
}

export function operationsOf(section: Section): Record<string, Operation> {
  return {
    ...(section.filing && filingOperations(section as FiledSection)),
    ...('editing' in section && { patch: renaming(section as EditedSection) }),
    ...section.operations,
  };
}

export interface OperationRequest extends Targeting {
  operation: string;
  data?: unknown;
}

/** Checks the permission and every id, applies the operation to all or to none, and emits its event. Gives the ids. */
export async function runOperation(
  context: Context,
  section: Section,
  request: OperationRequest,
  progress?: Progress,
): Promise<number[]> {
  const {
    permission,
    prepare,
    check,
    apply,
    largeBatches,
    verb = request.operation === 'delete' ? 'deleted' : 'changed',
  } = operationsOf(section)[request.operation] as Operation;
  const { data } = request;
  for (const needed of typeof permission === 'string' ? [permission] : permission(data)) demand(context.actor, needed);

  const early = prepare && (await resolveTargets(context, section, request));
  const prepared = early && (await prepare?.(context, early, data));
  const targets = await readEarly(context, (reader) =>
    resolveTargets(reader, section, early ? { resources: early } : request),
  );

  return transact(context, async (inner) => {
    const ids = await targets(inner);
    await check?.(inner, ids, data, prepared);
    const emitEvent = verb ? await prepareEvent(inner, section, request.operation, verb, ids, data) : undefined;
    let done = 0;
    const size = largeBatches ? largeBatchSize(inner, ids.length) : BATCH_SIZE;
    // A selection comes newest first, and indexes take rows quickest the other way round.
    for await (const batch of batches(largeBatches ? ids.toReversed() : ids, size)) {
      await apply(inner, batch, data, prepared);
      done += batch.length;
      progress?.(done, ids.length);
    }
    await emitEvent?.();
    return ids;
  });
}
