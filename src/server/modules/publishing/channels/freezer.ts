import { PLUGINS, sourceKey } from '#contract/plugins.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { idBatches } from '#server/kernel/database/sizes.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { batchesBySize, pause } from '#server/kernel/platform/pacing.ts';
import {
  faultsOf,
  hashOf,
  linkParts,
  liveKeys,
  loadFiled,
  playableOf,
  storeParts,
} from '#server/modules/library/index.ts';
import { ascending, type Note, nestedIn, notesOf, partsOf, type Stored, skippedPagesOf } from './frozen.ts';
import { ChangedMeanwhile, contentsOf, type Followed, type Outline, referredBy, type Scanned } from './scanning.ts';

/** The id of the last file that each of some media items has got, by item. */
async function newestFilesOf({ db }: Context, media: number[]): Promise<Map<number | null, number>> {
  const rows = await db
    .selectFrom('file_uses')
    .select((eb) => ['media_id', eb.fn.max('file_id').as('file_id')])
    .where('media_id', 'in', media)
    .groupBy('media_id')
    .execute();
  return new Map(rows.map(({ media_id, file_id }) => [media_id, file_id]));
}

/**
 * Stores content as parts, from the media upwards. Under the account's lock, the result is one consistent state. Outside
 * a transaction, each step is a short one of its own, and a `holder` part must keep the others from being removed meanwhile.
 */
export class Freezer {
  #stored: Record<'media' | 'fonts' | 'playlists' | 'layouts', Map<number, Stored>> = {
    media: new Map(),
    fonts: new Map(),
    playlists: new Map(),
    layouts: new Map(),
  };
  /** By a page's address, a source's key or `layouts/{id}`. */
  #notes = new Map<string, Note>();

  constructor(
    private readonly context: Context,
    private readonly holder?: number,
  ) {}

  /** Runs some work that stores parts, and has the holder keep them. */
  step(work: (context: Context) => Promise<number[]>): Promise<number[]> {
    const { context, holder } = this;
    if (!holder) return work(context);
    return withAccountLock(context, async (inner) => {
      const ids = await work(inner);
      await linkParts(
        inner,
        ids.map((used_id) => ({ part_id: holder, used_id })),
      );
      return ids;
    });
  }

  async #notePages(context: Context, urls: string[]): Promise<void> {
    for (const url of (await faultsOf(context, urls)).keys()) this.#notes.set(url, { skipped: url });
  }

  async #someMedia(context: Context, ids: number[]): Promise<number[]> {
    const loaded = await loadFiled(context, 'media', ids);
    await this.#notePages(
      context,
      loaded.flatMap(({ row }) => row.url ?? []),
    );
    const newestFiles = await newestFilesOf(context, ids);
    const parts = loaded.flatMap((item) => {
      const { id, name, status, url } = item.row;
      if (status === 'failed') {
        this.#stored.media.set(id, { notes: [{ failed: { id, name } }] });
        return [];
      }
      const [content, awaited] = [JSON.stringify(playableOf(item)), status === 'converting'];
      const notes = [...(awaited ? [{ awaited: id }] : []), ...this.#notesOn(url ? [url] : [])];
      // After the same file was uploaded again, the earlier part would keep the earlier copy for good.
      const contentHash = hashOf(`${content}${newestFiles.get(id)}`);
      return { kind: 'media' as const, item_id: id, contentHash, content, awaited, notes };
    });
    const stored = await storeParts(context, parts, (fresh) => fresh.map(({ content }) => content));
    for (const [index, { item_id, notes }] of parts.entries())
      this.#stored.media.set(item_id, { part: stored[index], notes });
    return stored;
  }

  async #someFonts(context: Context, ids: number[]): Promise<number[]> {
    const fonts = await context.db
      .selectFrom('fonts')
      .select(['id', 'hash', 'size', 'type'])
      .where('id', 'in', ids)
      .execute();
    const parts = fonts.map((font) => {
      const content = JSON.stringify(font);
      return { kind: 'fonts' as const, item_id: font.id, contentHash: hashOf(content), content };
    });
    const stored = await storeParts(context, parts, (fresh) => fresh.map(({ content }) => content));
    for (const [index, { id }] of fonts.entries()) this.#stored.fonts.set(id, { part: stored[index], notes: [] });
    return stored;
  }

  #notesOn(keys: string[]): Note[] {
    return keys.flatMap((key) => this.#notes.get(key) ?? []);
  }

  /** All that an item uses but layouts. */
  usedBy({ references, pages = [] }: Outline): Stored[] {
    const sources = PLUGINS.flatMap((plugin) => references[plugin]?.map((id) => sourceKey(plugin, id)) ?? []);
    const items = (['playlists', 'media', 'fonts'] as const).flatMap(
      (kind) => references[kind]?.flatMap((id) => this.#stored[kind].get(id) ?? []) ?? [],
    );
    return [...items, { notes: this.#notesOn([...pages, ...sources]) }];
  }

  /** A playlist's part uses those of its layouts. A layout's does not use those that it opens, which may lead back to it. */
  #itemsOf(playlist: Outline): Stored[] {
    const ids = playlist.references.layouts ?? [];
    const layouts = ids.flatMap((id) => this.#stored.layouts.get(id) ?? []);
    return [...this.usedBy(playlist), ...layouts, { notes: this.#notesOn(ids.map((id) => `layouts/${id}`)) }];
  }

  async store(
    kind: Scanned,
    outlines: Outline[],
    usedBy: (outline: Outline) => Stored[],
  ): Promise<Map<number, Stored>> {
    const stored = kind === 'channels' ? new Map<number, Stored>() : this.#stored[kind];
    for await (const batch of batchesBySize(outlines, 100)) {
      const parts: (Outline & { kind: Scanned; uses: number[]; notes: Note[]; skipped_pages?: string[] })[] = [];
      for (const outline of batch) {
        const used = usedBy(outline);
        const notes = notesOf(used);
        const skipped_pages = kind === 'channels' ? skippedPagesOf(notes) : [];
        parts.push({ ...outline, kind, uses: partsOf(used), notes, skipped_pages });
        await pause();
      }
      const ids = await this.step((inner) => storeParts(inner, parts, (fresh) => contentsOf(inner, kind, fresh)));
      for (const [index, { item_id, notes }] of parts.entries()) stored.set(item_id, { part: ids[index], notes });
    }
    return stored;
  }

  /** The innermost first. */
  async #storeNested(followed: Followed): Promise<void> {
    const isDone = (kind: keyof Followed, id: number): boolean => !followed[kind].has(id) || this.#stored[kind].has(id);
    const waiting = (kind: keyof Followed): Outline[] =>
      [...followed[kind].values()].filter(({ item_id }) => !isDone(kind, item_id));
    const has = (kind: keyof Followed, { references }: Outline): boolean =>
      (references[kind] ?? []).every((id) => isDone(kind, id));

    while (waiting('playlists').length + waiting('layouts').length > 0) {
      const playlists = waiting('playlists').filter((one) => has('playlists', one) && has('layouts', one));
      await this.store('playlists', playlists, (playlist) => this.#itemsOf(playlist));
      const layouts = waiting('layouts').filter((one) => has('playlists', one));
      await this.store('layouts', layouts, (layout) => this.usedBy(layout));
      // Only reads from before and after a change can form a circle.
      if (playlists.length + layouts.length === 0) throw new ChangedMeanwhile();
    }
  }

  /** In the order of a publication: these by id, then those that they open or contain, and so on. */
  layoutsFrom(first: number[], { layouts }: Followed): Stored[] {
    const stored = (ids: number[]): Stored[] => ids.flatMap((id) => this.#stored.layouts.get(id) ?? []);
    const seen = new Set<number>();
    for (let level = first; level.length > 0; ) {
      const ids = [...new Set(level)].filter((id) => !seen.has(id));
      for (const id of ids.sort(ascending)) seen.add(id);
      level = [...ids.flatMap((id) => layouts.get(id)?.references.layouts ?? []), ...nestedIn(stored(ids))];
    }
    return stored([...seen]);
  }

  /** Stores all that some roots lead to. */
  async storeContent(roots: Outline[], followed: Followed): Promise<void> {
    const { context } = this;
    const shown = [...followed.layouts.values()];
    const used = await referredBy([...roots, ...shown, ...followed.playlists.values()], 'media');
    for await (const media of idBatches(context.db, 'media', ['files', 'url'], used))
      await this.step((inner) => this.#someMedia(inner, media));
    for await (const fonts of batches(await referredBy(shown, 'fonts'), SMALL_BATCH))
      await this.step((inner) => this.#someFonts(inner, fonts));
    await this.#notePages(context, [...new Set(shown.flatMap(({ pages = [] }) => pages))]);
    for (const plugin of PLUGINS)
      for (const source of await liveKeys(context, { [plugin]: await referredBy(shown, plugin) }))
        this.#notes.set(source, { source });
    for (const nested of followed.layouts.keys()) this.#notes.set(`layouts/${nested}`, { nested });
    await this.#storeNested(followed);
  }
}
