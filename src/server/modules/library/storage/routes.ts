import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { type StorageParts, storageParts, storageUse } from '#contract/schemas/storage.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { countedFiles, storedBytes, totalSize } from '#server/kernel/files/quota.ts';
import { isUsed } from '#server/kernel/files/sweep.ts';
import type { Context, Requirement } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { revisionFiles } from '../parts/revision-files.ts';

type Part = Exclude<keyof StorageParts, 'customers' | 'revisions'>;

const access: Requirement = ['view_media', 'view_subscription'];

/** Null for a file that nothing holds any more, and that is about to go. */
function partOfFile(eb: ExpressionBuilder<Tables, 'files'>): Expression<Part | null> {
  const uses = eb.selectFrom('file_uses').select('file_id').whereRef('file_id', '=', 'files.id');
  const held = (holder: keyof Tables['file_uses']): Expression<SqlBool> =>
    eb.exists(uses.where(holder, 'is not', null));
  const ofMedia = uses.innerJoin('media', (join) =>
    join.on((on) => on('media.id', '=', on.fn.coalesce('media_id', 'original_of'))),
  );
  return eb
    .case()
    .when(eb.exists(ofMedia.where('deleted_at', 'is', null)))
    .then(sql.lit<Part>('media'))
    .when(held('font_id'))
    .then(sql.lit<Part>('fonts'))
    .when(eb.or([held('upload_id'), held('conversion_id')]))
    .then(sql.lit<Part>('uploads'))
    .when(held('template_id'))
    .then(sql.lit<Part>('templates'))
    .when(eb.exists(ofMedia))
    .then(sql.lit<Part>('trash'))
    .when(isUsed(eb))
    .then(sql.lit<Part>('published'))
    .end();
}

async function partsOf(context: Context): Promise<StorageParts> {
  const { account } = context.actor;
  const sums = await countedFiles(context)
    .select((eb) => [sql<Part | null>`${partOfFile(eb)}`.as('part'), totalSize.as('bytes')])
    .where('account_id', '=', account.id)
    .groupBy('part')
    .execute();
  const { below } = await storedBytes(context, account);
  const parts = { media: 0, fonts: 0, uploads: 0, templates: 0, trash: 0, published: 0 };
  for (const { part, bytes } of sums) if (part) parts[part] = bytes;
  const revisions = Math.min((await revisionFiles(context)).bytes, parts.published);
  return { ...parts, published: parts.published - revisions, revisions, customers: below };
}

export const storageRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/storage',
    summary: 'How much the account stores, and may store',
    access,
    reply: storageUse,
    async handle(context) {
      const { account } = context.actor;
      const { own, below } = await storedBytes(context, account);
      return { used: own + below, quota: account.storage_quota, trial: account.trial_quota === 1 };
    },
  }),

  route({
    method: 'GET',
    path: '/storage/parts',
    summary: "What the account's storage is taken by",
    access,
    reply: storageParts,
    handle: partsOf,
  }),
];
