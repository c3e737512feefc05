import { type SelectQueryBuilder, sql } from 'kysely';
import type { Canvas } from '#contract/schemas/layout.ts';
import { type Template, template } from '#contract/schemas/settings.ts';
import { type References, referencesOfLayout, withoutMissing } from '#domain/references.ts';
import { lineage } from '#server/kernel/accounts/tree.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import { type Context, meets } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { filedTable, ID_FIELD, NAME_FIELD, noData, operation, type Section } from '#server/kernel/sections/section.ts';
import type { Bundle } from './bundle.ts';

/** The account's own, and those that are shared from above. */
function rows({ db, actor: { account } }: Context): SelectQueryBuilder<Tables, 'templates', object> {
  return acrossAccounts(db)
    .selectFrom('templates')
    .where('account_id', 'in', lineage(account))
    .where((eb) => eb('account_id', '=', account.id).or('shared', '=', 1));
}

/** Those of the wanted items that the actor can use. Another account's are never among them. */
async function usable({ db }: Context, wanted: References): Promise<Set<string>> {
  const found = new Set<string>();
  for (const kind of Object.keys(wanted) as (keyof References)[]) {
    const all = db
      .selectFrom(filedTable({ name: kind }))
      .select('id')
      .$if(kind !== 'fonts', (items) => items.where('deleted_at', 'is', null));
    for await (const ids of batches(wanted[kind] ?? []))
      for (const { id } of await all.where('id', 'in', ids).execute()) found.add(`${kind} ${id}`);
  }
  return found;
}

/** The bundle of a template that is shared from above with its files, and the account that holds those. */
export async function inheritedBundle(
  context: Context,
  id: number,
): Promise<{ bundle: Bundle; sharer: number } | undefined> {
  const row = await rows(context).select(['account_id', 'bundle']).where('id', '=', id).executeTakeFirst();
  if (!row?.bundle || row.account_id === context.actor.account.id) return undefined;
  return { bundle: JSON.parse(row.bundle), sharer: row.account_id };
}

export async function demandOwnTemplates({ db }: Context, ids: number[]): Promise<void> {
  const own = await db.selectFrom('templates').select('id').where('id', 'in', ids).execute();
  if (own.length < ids.length) throw new Refusal(403, 'template_inherited');
}

export const templatesSection: Section<Template> = {
  name: 'templates',
  view: ['manage_templates', 'add_layouts'],
  schema: template,
  rows,
  fields: () => ({ byName: { id: ID_FIELD, name: NAME_FIELD }, searched: [NAME_FIELD] }),
  size: bytesIn('canvas'),
  async load(context, ids) {
    const stored = await rows(context)
      .select([
        'id',
        'account_id',
        'name',
        'canvas',
        'shared',
        'created_at',
        sql<number>`case when bundle is null then 0 else 1 end`.as('bundled'),
      ])
      .where('id', 'in', ids)
      .execute();
    const found = stored.map((row) => ({ ...row, canvas: JSON.parse(row.canvas) as Canvas }));
    const known = await usable(context, referencesOfLayout({ zones: found.flatMap(({ canvas }) => canvas.zones) }));
    // A new layout could not be saved with interactions by someone who may add none.
    const linking = meets(context.actor, 'add_interactions');
    return found.map(({ id, name, canvas, shared, bundled, account_id, created_at }) => ({
      ...{ id, name, ...canvas },
      zones: withoutMissing(
        canvas.zones,
        (kind, used) => known.has(`${kind} ${used}`) && (linking || kind !== 'layouts'),
      ),
      shared: shared === 1,
      share_files: bundled === 1,
      inherited: account_id !== context.actor.account.id,
      created_at: isoInstant(created_at),
    }));
  },
  operations: {
    delete: operation({
      permission: 'manage_templates',
      data: noData,
      async apply(context, ids) {
        await demandOwnTemplates(context, ids);
        await context.db.deleteFrom('templates').where('id', 'in', ids).execute();
      },
    }),
  },
};
