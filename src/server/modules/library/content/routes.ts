import { PLUGINS } from '#contract/plugins.ts';
import { preview, previewQuery } from '#contract/schemas/publication.ts';
import { fileAddress } from '#server/kernel/files/serving.ts';
import { demand, meets } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { fontsSection } from '../fonts/section.ts';
import { resolveContent } from './resolve-content.ts';
import { readSources } from './sources.ts';

export const contentRoutes: Route[] = [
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
      if (query.fonts?.length) demand(context.actor, fontsSection.view);
      // A layout stays editable by someone who may not see a plugin's items, or in an account that has lost the plugin.
      for (const plugin of PLUGINS) if (!meets(context.actor, `view_${plugin}`)) query[plugin] = [];
      const { content, thumbnails, statuses, sources } = await resolveContent(context, query);
      const hashes = [...content.media.flatMap(({ files }) => files), ...(content.fonts ?? [])].map(({ hash }) => hash);
      return {
        ...content,
        sources: await readSources(context, sources),
        statuses: Object.fromEntries(statuses),
        urls: Object.fromEntries(hashes.map((hash) => [hash, fileAddress(context, hash)])),
        thumbnails: Object.fromEntries([...thumbnails].map(([id, hash]) => [id, fileAddress(context, hash)])),
      };
    },
  }),
];
