import { MEGABYTE } from '#contract/constants.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Database } from '#server/kernel/database/tables.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { batchesBySize, pause } from '#server/kernel/platform/pacing.ts';
import type { PartKind } from './parts.ts';

/** A part without its texts. */
export interface Part {
  id: number;
  kind: PartKind;
  item_id: number;
  size: number;
  uses: number[];
}

interface Texts {
  /** Empty for a media item that was left out. */
  content: string;
  skipped_pages: string | null;
  origins: string | null;
}

/** Its publication has been replaced while it was read. */
export class PartGone extends Error {}

/** Reads parts for one piece of work. What many publications share is read once, and few texts are held at a time. */
export class PartReader {
  #parts = new Map<number, Part>();
  #texts = new Map<number, Texts>();
  #bytes = 0;

  constructor(
    private readonly db: Database,
    private readonly keptBytes = 4 * MEGABYTE,
  ) {}

  async parts(ids: number[]): Promise<Part[]> {
    const unread = ids.filter((id) => !this.#parts.has(id));
    for await (const batch of batches(unread, SMALL_BATCH)) {
      const size = bytesIn('content', 'origins', 'skipped_pages').as('size');
      const rows = this.db.selectFrom('parts').select(['id', 'kind', 'item_id', 'uses', size]);
      const found = await rows.where('id', 'in', batch).execute();
      if (found.length < new Set(batch).size) throw new PartGone();
      for (const { uses, ...part } of found) this.#parts.set(part.id, { ...part, uses: JSON.parse(uses) });
    }
    return ids.map((id) => this.#parts.get(id) as Part);
  }

  /** All that some parts lead to, each once: first what they use themselves, in their order, then what that uses, by id. */
  async below(roots: number[]): Promise<Part[]> {
    const seen = new Set<number>();
    const levels: Part[][] = [];
    for (let level = await this.parts(roots); level.length > 0; ) {
      const next: number[] = [];
      for (const { uses } of level) {
        if (uses.length > 0) await pause();
        for (const id of uses) if (!seen.has(id) && seen.add(id)) next.push(id);
      }
      level = await this.parts(next);
      levels.push(levels.length > 0 ? level.sort((one, other) => one.item_id - other.item_id) : level);
    }
    return levels.flat();
  }

  /** In their order, a few at a time. */
  async *texts(parts: Part[]): AsyncGenerator<[Part, Texts][]> {
    for await (const batch of batchesBySize(parts)) {
      await pause();
      const texts = new Map(batch.map(({ id }) => [id, this.#texts.get(id)]));
      const unread = batch.filter(({ id }) => !texts.get(id));
      if (unread.length > 0) {
        if (this.#bytes > this.keptBytes) [this.#texts, this.#bytes] = [new Map(), 0];
        const ids = unread.map(({ id }) => id);
        const rows = this.db.selectFrom('parts').select(['id', 'content', 'skipped_pages', 'origins']);
        const found = await rows.where('id', 'in', ids).execute();
        if (found.length < new Set(ids).size) throw new PartGone();
        for (const row of found) for (const kept of [texts, this.#texts]) kept.set(row.id, row);
        for (const { size } of unread) this.#bytes += size;
      }
      yield batch.map((part) => [part, texts.get(part.id) as Texts]);
    }
  }

  /** Reads some small parts together, ahead of their turns. */
  async readAhead(parts: Part[]): Promise<void> {
    if (parts.reduce((sum, { size }) => sum + size, 0) < this.keptBytes / 4) for await (const _ of this.texts(parts));
  }

  /** Without the media that were left out. */
  async *items<Item>(parts: Part[]): AsyncGenerator<[Part, Item]> {
    for await (const batch of this.texts(parts))
      for (const [part, { content }] of batch) if (content) yield [part, JSON.parse(content)];
  }
}
