import { sql } from 'kysely';
import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { text } from '#contract/schemas/basics.ts';
import { type SearchReply, searchReply } from '#contract/schemas/search.ts';
import { SEARCHED_SECTIONS, type SearchedSection } from '#contract/search.ts';
import { type Context, meets } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { idsOf, matching } from '#server/kernel/sections/listing.ts';
import { findHelp } from './help.ts';

const NAMES: Partial<Record<SearchedSection, string>> = {
  childAccounts: 'company_name',
  users: "first_name || ' ' || last_name",
};

async function findIn(
  context: Context,
  section: SearchedSection,
  search: string,
): Promise<{ id: number; name: string }[]> {
  const { actor } = context;
  if (
    !meets(actor, context.registry.sections[section].view) ||
    (section === 'childAccounts' && !actor.account.reseller)
  )
    return [];
  // Ids first, which the index alone can give. For a name, PostgreSQL would fetch every row that it tests.
  const matches = matching(context, context.registry.sections[section], search);
  const ids = await idsOf(matches.limit(LIMITS.resultsPerSection + 1));
  if (ids.length === 0) return [];
  const name = sql.raw<string>(NAMES[section] ?? 'name').as('name');
  return matches.where('id', 'in', ids).select(['id', name]).execute();
}

export const searchRoute: Route = route({
  method: 'GET',
  path: '/search',
  summary: 'Search every section that the user may see, and the help',
  access: 'signed-in',
  query: z.object({ search: text.default('') }),
  reply: searchReply,
  async handle(context, { query: { search }, caller }) {
    const reply: SearchReply = { results: {}, more: [], help: [] };
    if (!search) return reply;
    for (const section of SEARCHED_SECTIONS) {
      const found = await findIn(context, section, search);
      if (found.length > 0) reply.results[section] = found.slice(0, LIMITS.resultsPerSection);
      if (found.length > LIMITS.resultsPerSection) reply.more.push(section);
    }
    return { ...reply, help: await findHelp(context, textsIn(caller.language), search) };
  },
});
