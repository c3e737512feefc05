import type { Selectable } from 'kysely';
import { PLUGINS } from '#contract/plugins.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Content, Playable } from '#contract/schemas/publication.ts';
import { type References, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import { idBatches } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { itemBatches } from '#server/kernel/sections/listing.ts';
import { layoutsSection } from '../layouts/section.ts';
import { faultsOf, pagesOf } from '../pages/faults.ts';
import { playlistsSection } from '../playlists/section.ts';
import { loadFiled } from './description.ts';
import { liveKeys } from './sources.ts';

export function playableOf({ filed, row }: { filed: Filed; row: Selectable<Tables['media']> }): Playable {
  const { id, name, kind, url, duration, valid_from, valid_until } = row;
  return { id, name, kind, url, duration, tags: filed.tags, valid_from, valid_until, files: JSON.parse(row.files) };
}

/**
 * Reads some items with all that they use, a few at a time. Each step finds what the later ones read, so they are taken
 * in the order in which they stand here.
 */
export class ContentResolver {
  /** Hashes, by media id. */
  readonly thumbnails = new Map<number, string>();
  /** Of the media that are not ready. */
  readonly statuses = new Map<number, Media['status']>();
  readonly skippedPages = new Set<string>();
  #wanted = new Map<string, Set<number>>();

  constructor(
    private readonly context: Context,
    roots: References,
    private readonly options = { followsInteractions: true },
  ) {
    this.#want(roots);
  }

  #want(references: References): void {
    for (const [section, ids = []] of Object.entries(references)) {
      const wanted = this.#wanted.get(section) ?? new Set();
      for (const id of ids) wanted.add(id);
      this.#wanted.set(section, wanted);
    }
  }

  #idsOf(section: keyof References): number[] {
    return [...Uint32Array.from(this.#wanted.get(section) ?? []).sort()];
  }

  /** Gives each id once, with those that have been wanted since, also if the items form a circle. */
  *#rounds(section: 'layouts' | 'playlists', asked = new Set<number>()): Generator<number[]> {
    for (;;) {
      const ids = this.#idsOf(section).filter((id) => !asked.has(id));
      if (ids.length === 0) return;
      for (const id of ids) asked.add(id);
      yield ids;
    }
  }

  /** Finds the playlists and layouts in some playlists, without reading those. */
  async #wantNested(playlists: number[]): Promise<void> {
    const { db } = this.context;
    for await (const ids of batches(playlists, 100)) {
      const live = db.selectFrom('playlists').select('id').where('id', 'in', ids).where('deleted_at', 'is', null);
      const uses = await db
        .selectFrom('uses')
        .select(['used_section', 'used_id'])
        .distinct()
        .where('user_section', '=', 'playlists')
        .where('user_id', 'in', live)
        .where('used_section', '!=', 'media')
        .execute();
      for (const { used_section, used_id } of uses) this.#want({ [used_section]: [used_id] });
    }
  }

  async #notePages(items: Parameters<typeof pagesOf>[0]): Promise<void> {
    for (const url of (await faultsOf(this.context, pagesOf(items))).keys()) this.skippedPages.add(url);
  }

  async *layouts(): AsyncGenerator<Content['layouts']> {
    const [read, searched] = [new Set<number>(), new Set<number>()];
    do {
      for (const ids of this.#rounds('layouts', read))
        for await (const layouts of itemBatches(this.context, layoutsSection, ids)) {
          for (const layout of layouts) {
            const references = referencesOfLayout(layout);
            this.#want(this.options.followsInteractions ? references : { ...references, layouts: [] });
          }
          await this.#notePages({ media: [], layouts });
          yield layouts;
        }
      for (const ids of this.#rounds('playlists', searched)) await this.#wantNested(ids);
    } while (this.#idsOf('layouts').length > read.size);
  }

  async *playlists(): AsyncGenerator<Content['playlists']> {
    for (const ids of this.#rounds('playlists'))
      for await (const playlists of itemBatches(this.context, playlistsSection, ids)) {
        for (const playlist of playlists) this.#want(referencesOfPlaylist(playlist));
        yield playlists.map(({ id, name, shuffle, items }) => ({ id, name, shuffle, items }));
      }
  }

  async *media(): AsyncGenerator<Playable[]> {
    for await (const ids of idBatches(this.context.db, 'media', ['files', 'url'], this.#idsOf('media'))) {
      const loaded = await loadFiled(this.context, 'media', ids);
      for (const { row } of loaded) {
        if (row.thumbnail_hash) this.thumbnails.set(row.id, row.thumbnail_hash);
        if (row.status !== 'ready') this.statuses.set(row.id, row.status);
      }
      const media = loaded.map(playableOf).sort((one, other) => one.id - other.id);
      await this.#notePages({ media, layouts: [] });
      yield media;
    }
  }

  async fonts(): Promise<Content['fonts']> {
    let fonts: Content['fonts'];
    for await (const ids of batches(this.#idsOf('fonts'))) {
      const rows = this.context.db.selectFrom('fonts').select(['id', 'hash', 'size', 'type']).where('id', 'in', ids);
      fonts = [...(fonts ?? []), ...(await rows.orderBy('id').execute())];
    }
    return fonts;
  }

  /** Their keys. */
  sources(): Promise<string[]> {
    return liveKeys(this.context, Object.fromEntries(PLUGINS.map((plugin) => [plugin, this.#idsOf(plugin)])));
  }
}
