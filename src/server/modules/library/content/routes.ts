import { PLUGINS } from '#contract/plugins.ts';
import { preview, previewQuery } from '#contract/schemas/publication.ts';
import { fileAddress } from '#server/kernel/files/serving.ts';
import { type Context, demand, meets } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { joined, sendJson } from '#server/kernel/gate/streamed-json.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { fontsSection } from '../fonts/section.ts';
import { ContentResolver } from './resolve-content.ts';
import { readSources } from './sources.ts';

async function* previewJson(context: Context, content: ContentResolver): AsyncGenerator<string> {
  const { layouts, playlists, media } = preview.shape;
  const hashes = new Set<string>();
  const address = ([key, hash]: [string | number, string]): string => `"${key}":"${fileAddress(context, hash)}"`;

  yield '{"layouts":[';
  yield* joined(content.layouts(), (layout) => JSON.stringify(layouts.element.encode(layout)));
  yield '],"playlists":[';
  yield* joined(content.playlists(), (playlist) => JSON.stringify(playlists.element.encode(playlist)));
  yield '],"media":[';
  yield* joined(content.media(), (item) => {
    for (const { hash } of item.files) hashes.add(hash);
    return JSON.stringify(media.element.encode(item));
  });
  const fonts = await content.fonts();
  for (const { hash } of fonts ?? []) hashes.add(hash);
  const skipped_pages = content.skippedPages.size > 0 ? [...content.skippedPages].sort() : undefined;
  yield `],${JSON.stringify({ fonts, skipped_pages, statuses: Object.fromEntries(content.statuses) }).slice(1, -1)}`;
  yield ',"sources":{';
  yield* joined(readSources(context, await content.sources()), (source) => `"${source.key}":${source.content}`);
  yield '},"urls":{';
  yield* joined(batches([...hashes], SMALL_BATCH), (hash) => address([hash, hash]));
  yield '},"thumbnails":{';
  yield* joined(batches([...content.thumbnails], SMALL_BATCH), address);
  yield '}}';
}

export const contentRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/previews',
    summary:
      'Some layouts, playlists and media as saved, with all that they use. Each kind needs its permission to view',
    access: 'signed-in',
    query: previewQuery,
    reply: preview,
    async handle(context, { query, reply }) {
      for (const section of ['layouts', 'playlists', 'media'] as const)
        if (query[section]?.length) demand(context.actor, `view_${section}`);
      if (query.fonts?.length) demand(context.actor, fontsSection.view);
      // A layout stays editable by someone who may not see a plugin's items, or in an account that has lost the plugin.
      for (const plugin of PLUGINS) if (!meets(context.actor, `view_${plugin}`)) query[plugin] = [];
      return sendJson(reply, context.actor.account.id, previewJson(context, new ContentResolver(context, query)));
    },
  }),
];
