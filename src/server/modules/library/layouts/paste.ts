import { copiedZones, paste, pastedZones } from '#contract/schemas/copied-zones.ts';
import { type References, referencesOfLayout, withoutMissing } from '#domain/references.ts';
import type { ReferredSection } from '#domain/zone-kind.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { readInput } from '#server/kernel/gate/bounded-checks.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { filedTable } from '#server/kernel/sections/section.ts';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Those of the items that the actor could put into a layout now. */
async function available({ db }: Context, references: References): Promise<References> {
  const found: References = {};
  for (const section of Object.keys(references) as ReferredSection[]) {
    for await (const ids of batches(references[section] ?? [])) {
      const rows =
        section === 'fonts'
          ? db.selectFrom('fonts').select('id').where('id', 'in', ids)
          : db
              .selectFrom(filedTable({ name: section }))
              .select('id')
              .where('id', 'in', ids)
              .where('deleted_at', 'is', null);
      found[section] = [...(found[section] ?? []), ...(await idsOf(rows))];
    }
  }
  return found;
}

export const pasteRoute: Route = route({
  method: 'POST',
  path: '/layouts/paste',
  summary: 'Check zones from the clipboard, and take out the items that are gone or belong to another account',
  access: 'edit_layouts',
  body: paste,
  reply: pastedZones,
  async handle(context, { body }) {
    const copied = readInput(copiedZones, parsed(body.clipboard)).data;
    if (!copied) throw invalid('clipboard', 'validation.clipboard');
    const { copied_zones, width, height, source } = copied;
    const own = source.server === body.server && source.account_id === context.actor.account.id;
    const references = referencesOfLayout({ zones: copied_zones });
    const kept = own ? await available(context, references) : {};
    const zones = withoutMissing(copied_zones, (section, id) => kept[section]?.includes(id) ?? false);
    const whole = Object.values(kept).flat().length === Object.values(references).flat().length;
    const reason = own ? ('items_missing' as const) : ('other_account' as const);
    return { zones, width, height, left_out: whole ? null : reason };
  },
});
