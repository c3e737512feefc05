import { sql } from 'kysely';
import { CONTENT_SECTIONS, DEPENDENT_KINDS, type DependentKind } from '#contract/content.ts';
import type { Usage } from '#contract/schemas/filed.ts';
import { merged, withinReach } from '#server/kernel/dependents/dependents.ts';
import type { Dependents } from '#server/kernel/dependents/links.ts';
import { type Context, meets, type Requirement, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { visible } from '#server/kernel/sections/listing.ts';
import { usersOf } from '#server/modules/library/index.ts';

/** A channel may have thousands of devices. */
const MOST_NAMED = 20;

/** The dependents that are settings, and so have no name, with who may see each. */
const SETTINGS: Record<'defaults' | 'signOn' | 'houseStyle', Requirement> = {
  defaults: 'edit_defaults',
  signOn: 'view_settings',
  houseStyle: ['add_layouts', 'manage_templates'],
};

interface Named {
  id: number;
  name: string;
  draft?: number;
}

/** Those of a batch that the actor may see, by name. */
async function named(context: Context, kind: DependentKind, ids: number[]): Promise<Named[]> {
  const { db, actor } = context;
  if (kind === 'defaults' || kind === 'signOn' || kind === 'houseStyle')
    return meets(actor, SETTINGS[kind]) ? ids.map((id) => ({ id, name: '' })) : [];
  if (kind === 'lists')
    return db
      .selectFrom('lists')
      .select(['id', 'name'])
      .where('id', 'in', ids)
      .where('user_id', '=', actor.user.id)
      .execute();
  if (kind === 'tokens')
    return meets(actor, 'manage_tokens')
      ? db.selectFrom('api_tokens').select(['id', 'name']).where('id', 'in', ids).execute()
      : [];
  if (!meets(actor, context.registry.sections[kind].view)) return [];
  return visible(context, context.registry.sections[kind])
    .select(['id', sql<string>`${kind === 'users' ? sql`first_name || ' ' || last_name` : sql`name`}`.as('name')])
    .$if(kind === 'channels', (channels) => channels.select('draft'))
    .where('id', 'in', ids)
    .orderBy('name_sort')
    .execute();
}

/** What the actor is told of some dependents, and of the content that uses those. */
export async function usageOf(context: Context, direct: Dependents, through: Dependents): Promise<Usage> {
  const whole = wholeAccount(context);
  const all = merged([direct, await withinReach(whole, merged(await usersOf(whole, through)))]);
  const usage: Usage = { resources: [], counts: {}, hidden: false };
  // Content first, from the inside out.
  for (const section of new Set([...CONTENT_SECTIONS, ...DEPENDENT_KINDS])) {
    const ids = all[section] ?? [];
    const seen: Named[] = [];
    for await (const batch of batches(ids)) seen.push(...(await named(context, section, batch)));
    usage.hidden ||= seen.length < ids.length;
    if (seen.length > 0) usage.counts[section] = seen.length;

    const nearest = new Set(direct[section]);
    const isContent = CONTENT_SECTIONS.some((content) => content === section);
    for (const { id, name, draft } of isContent ? seen : seen.slice(0, MOST_NAMED))
      usage.resources.push({ section, id, name, direct: nearest.has(id), draft: Boolean(draft) });
  }
  return usage;
}
