import type { Playable, StoredFile } from '#contract/schemas/publication.ts';
import { fileAddress } from '#server/kernel/files/serving.ts';
import { type Actor, type Context, meets } from '#server/kernel/gate/actor.ts';
import { joined } from '#server/kernel/gate/streamed-json.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { documentOf, type PartReader, readSources } from '#server/modules/library/index.ts';
import type { FrozenState } from './inventory.ts';

/** A channel may use content from any folder. Whoever may put that on screens may see it first. */
export function maySeeSnapshots(actor: Actor): boolean {
  const views = ['view_layouts', 'view_playlists', 'view_media'] as const;
  return meets(actor, 'publish_channels') || (!actor.group && views.every((view) => meets(actor, view)));
}

/** The JSON of a `Snapshot`, in pieces. Its sources are as they are now, since they are never frozen. */
export async function* snapshotJson(
  context: Context,
  reader: PartReader,
  state: Pick<FrozenState, 'part_id' | 'sources'>,
): AsyncGenerator<string> {
  yield '{"publication":';
  yield* documentOf(reader, state.part_id);
  yield ',"sources":{';
  yield* joined(readSources(context, state.sources), ({ key, content }) => `"${key}":${content}`);

  const hashes = new Set<string>();
  const withFiles = (await reader.below([state.part_id])).filter(({ kind }) => kind === 'media' || kind === 'fonts');
  for await (const [, item] of reader.items<Playable | StoredFile>(withFiles))
    for (const { hash } of 'files' in item ? item.files : [item]) hashes.add(hash);
  yield '},"urls":{';
  yield* joined(batches([...hashes], SMALL_BATCH), (hash) => `"${hash}":"${fileAddress(context, hash)}"`);
  yield '}}';
}
