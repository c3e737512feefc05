import { type Playlist, type PlaylistChange, playlist, playlistChange } from '#contract/schemas/playlist.ts';
import { referencesOfPlaylist } from '#domain/references.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import { flag } from '#server/kernel/database/values.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { contentFields, contentFiling, loadFiled } from '../content/description.ts';
import { checkNesting } from '../content/nesting.ts';
import { markDrafts, recordUses } from '../content/uses.ts';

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
      if (items) {
        await recordUses(context, 'playlists', id, referencesOfPlaylist({ items }));
        await checkNesting(context, 'playlists', id);
      }
      await markDrafts(context, 'playlists', [id]);
    },
  },
};
