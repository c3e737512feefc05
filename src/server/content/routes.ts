import { CONTENT_SECTIONS, type ContentSection } from '#contract/content.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { type Usage, usage } from '#contract/schemas/filed.ts';
import { preview, previewQuery } from '#contract/schemas/publication.ts';
import { targeting } from '#contract/schemas/section.ts';
import { fileAddress } from '../files/serving.ts';
import { type Context, demand, meets } from '../gate/actor.ts';
import { type Route, route } from '../gate/route.ts';
import { batches } from '../platform/batches.ts';
import { readSources } from '../plugins/sources.ts';
import { countPlays } from '../screens/plays.ts';
import { SECTIONS } from '../sections/all.ts';
import { resolveTargets } from '../sections/listing.ts';
import { loadFiled } from './description.ts';
import { gatherContent } from './gathering.ts';
import { usersOf } from './uses.ts';

async function usageOf(context: Context, of: ContentSection, ids: number[]): Promise<Usage> {
  const layers = await usersOf(context, { [of]: ids });
  const resources: Usage['resources'] = [];
  for (const section of CONTENT_SECTIONS.filter((name) => meets(context.actor, `view_${name}`))) {
    const direct = new Set(layers[0]?.[section]);
    for await (const batch of batches([...new Set(layers.flatMap((layer) => layer[section] ?? []))])) {
      for (const { row } of await loadFiled(context, section, batch))
        resources.push({
          section,
          id: row.id,
          name: row.name,
          direct: direct.has(row.id),
          draft: 'draft' in row && row.draft === 1,
        });
    }
  }
  return { resources, plays: of === 'media' ? await countPlays(context, ids) : undefined };
}

export const contentRoutes: Route[] = [
  ...CONTENT_SECTIONS.filter((section) => section !== 'channels').map((section) =>
    route({
      method: 'POST',
      path: `/${section}/usage`,
      summary: `What uses some of the ${section}, directly or not. It changes nothing`,
      access: `view_${section}`,
      body: targeting,
      reply: usage,
      handle: async (context, { body }) =>
        usageOf(context, section, await resolveTargets(context, SECTIONS[section], body)),
    }),
  ),

  route({
    method: 'GET',
    path: '/previews',
    summary:
      'Some layouts, playlists and media as saved, with all that they use. Each kind needs its permission to view',
    access: 'signed-in',
    query: previewQuery,
    reply: preview,
    async handle(context, { query }) {
      for (const section of ['layouts', 'playlists', 'media'] as const)
        if (query[section]?.length) demand(context.actor, `view_${section}`);
      if (query.fonts?.length) demand(context.actor, SECTIONS.fonts.view);
      // A layout stays editable by someone who may not see a plugin's items, or in an account that has lost the plugin.
      for (const plugin of PLUGINS) if (!meets(context.actor, `view_${plugin}`)) query[plugin] = [];
      const { content, thumbnails, sources } = await gatherContent(context, query);
      const hashes = [...content.media.flatMap(({ files }) => files), ...(content.fonts ?? [])].map(({ hash }) => hash);
      return {
        ...content,
        sources: await readSources(context, sources),
        urls: Object.fromEntries(hashes.map((hash) => [hash, fileAddress(context, hash)])),
        thumbnails: Object.fromEntries([...thumbnails].map(([id, hash]) => [id, fileAddress(context, hash)])),
      };
    },
  }),
];
