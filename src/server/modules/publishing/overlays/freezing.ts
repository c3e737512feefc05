import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import { referencesOfPlaylist } from '#domain/references.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { hashOf, storeParts } from '#server/modules/library/index.ts';
import { Freezer } from '../channels/freezer.ts';
import { type Frozen, frozenOf, nestedIn, notesOf, partsOf, skippedPagesOf } from '../channels/frozen.ts';
import type { Outline, Scanner } from '../channels/scanning.ts';

/** Stores a list of items with all that they use. Its own part is like that of a channel with no rules. */
export async function freezeItems(
  context: Context,
  scanner: Scanner,
  items: PlaylistItem[],
  holder?: number,
): Promise<Frozen> {
  const freezer = new Freezer(context, holder);
  const content = JSON.stringify({ layout_id: null, schedules: [], overrides: [], items });
  const [references, contentHash] = [referencesOfPlaylist({ items }), hashOf(content)];
  const root: Outline = { item_id: 0, name: '', version: 0, size: content.length, contentHash, references };
  const followed = await scanner.follow(context, [root]);
  await freezer.storeContent([root], followed);

  const own = freezer.usedBy(root);
  const used = [...freezer.layoutsFrom([...(references.layouts ?? []), ...nestedIn(own)], followed), ...own];
  const notes = notesOf(used);
  const part = { ...root, kind: 'channels' as const, uses: partsOf(used), skipped_pages: skippedPagesOf(notes) };
  const [id] = await freezer.step((inner) => storeParts(inner, [part], () => [content]));
  return frozenOf({ part: id, notes });
}
