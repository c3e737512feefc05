import { LIMITS } from '#contract/limits.ts';
import { type Playlist, type PlaylistChange, playlist, playlistChange } from '#contract/schemas/playlist.ts';
import { referencesOfPlaylist } from '#domain/references.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import { flag } from '#server/kernel/database/values.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { contentFields, contentFiling, loadFiled } from '../content/description.ts';
import { markDrafts, recordUses, step } from '../content/uses.ts';

/** Every other playlist is free of loops, so one that has just appeared runs through this one. */
async function checkNesting(context: Context, id: number): Promise<void> {
  let depth = 1;
  for (const way of ['used', 'user'] as const) {
    for (
      let { playlists } = await step(context, way, { playlists: [id] });
      playlists;
      { playlists } = await step(context, way, { playlists })
    ) {
      if (playlists.includes(id)) throw invalid('items', 'validation.playlist_in_itself');
      depth++;
    }
  }
  if (depth > LIMITS.playlistDepth) throw invalid('items', 'validation.nesting', { max: LIMITS.playlistDepth });
}

export const playlistsSection: EditedSection<Playlist, PlaylistChange> = {
  name: 'playlists',
  view: 'view_playlists',
  schema: playlist,
  filing: contentFiling('playlists'),
  fields: () => contentFields('playlists'),
  size: bytesIn('items'),
  load: async (context, ids) =>
    (await loadFiled(context, 'playlists', ids)).map(({ filed, row }) => ({
      ...filed,
      shuffle: row.shuffle === 1,
      items: JSON.parse(row.items),
    })),

  editing: {
    add: 'add_playlists',
    creation: playlistChange.required({ name: true }),
    change: playlistChange,
    async save(context, id, { items, shuffle }) {
      if (!items && shuffle === undefined) return;
      const columns = { items: JSON.stringify(items), shuffle: shuffle === undefined ? undefined : flag(shuffle) };
      await context.db.updateTable('playlists').set(columns).where('id', '=', id).execute();
      if (items) await recordUses(context, 'playlists', id, referencesOfPlaylist({ items }));
      await checkNesting(context, id);
      await markDrafts(context, 'playlists', [id]);
    },
  },
};
