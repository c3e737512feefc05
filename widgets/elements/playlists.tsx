import type { Playlist } from '#contract/schemas/playlist.ts';
import type { Namespace } from '#contract/texts.ts';
import { playlists, playlistsSection } from '#features/library/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The playlists, and one's editor in their place.
 *
 * @tagname signage-playlists
 * @csspart stage - A preview, drawn as a screen would draw it.
 */
export class SignagePlaylists extends ListElement<Playlist> {
  static override namespaces: Namespace[] = ['table', ...playlists.texts];
  protected description = playlists;
  protected table = playlistsSection;
}

defineElement('signage-playlists', SignagePlaylists);
