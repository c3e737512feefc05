import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { MEGABYTE } from '#contract/constants.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { batcher, batcherByAccount } from '#server/kernel/platform/batcher.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { documentOf, PartGone, PartReader } from '#server/modules/library/index.ts';
import { overlaysOf } from './overlays.ts';
import type { Screen } from './screens.ts';

/** A larger document is streamed to each screen. */
const LARGEST_KEPT = 2 * MEGABYTE;
const KEPT_BYTES = 8 * MEGABYTE;

type Assembled = Buffer | 'too large' | 'replaced';

async function assemble(reader: PartReader, root: number, digest: string): Promise<Assembled> {
  const [pieces, hash] = [[] as string[], createHash('sha256')];
  let length = 0;
  try {
    for await (const piece of documentOf(reader, root)) {
      length += piece.length;
      if (length > LARGEST_KEPT) return 'too large';
      pieces.push(piece);
      hash.update(piece);
    }
  } catch (error) {
    if (error instanceof PartGone) return 'replaced';
    throw error;
  }
  return hash.digest('hex') === digest ? Buffer.from(pieces.join('')) : 'replaced';
}

/** Gives a screen the publication that it asks for, if its manifest names that. A fleet shares one reading of it. */
export function publicationSource(
  shared: Platform,
): (screen: Screen, digest: string) => Promise<Buffer | Readable | undefined> {
  const { db } = shared;
  const overlaysAt = batcherByAccount(async (account, screens: Screen[]) => {
    const platform = onBehalfOf(shared, account);
    const overlaid = await overlaysOf(platform, await accountById(platform, account), screens);
    return screens.map(({ id }) => overlaid.get(id)?.overlays ?? []);
  });
  const publicationOf = batcher(async (channels: number[]) => {
    const rows = db.selectFrom('publications').select(['channel_id', 'digest', 'part_id']);
    const found = await rows.where('channel_id', 'in', [...new Set(channels)]).execute();
    const byChannel = new Map(found.map((row) => [row.channel_id, row]));
    return channels.map((id) => byChannel.get(id));
  });

  /** By digest, the oldest first. */
  const kept = new Map<string, Buffer | 'too large'>();
  let keptBytes = 0;
  const sizeOf = (document: Buffer | 'too large'): number => Math.max(document.length, 4096);
  function keep(digest: string, document: Buffer | 'too large'): void {
    kept.set(digest, document);
    keptBytes += sizeOf(document);
    for (const [oldest, dropped] of kept) {
      if (keptBytes <= KEPT_BYTES) break;
      kept.delete(oldest);
      keptBytes -= sizeOf(dropped);
    }
  }

  /** An account's documents are assembled one after another, with one reader while any are waiting. */
  const queues = new Map<number, { reader: PartReader; last: Promise<unknown> }>();
  async function assembleInTurn(account: number, root: number, digest: string): Promise<Assembled> {
    const queue = queues.get(account) ?? { reader: new PartReader(db), last: Promise.resolve() };
    queues.set(account, queue);
    const turn = queue.last.then(async () => {
      const known = kept.get(digest);
      if (known) return known;
      await pause();
      let document = await assemble(queue.reader, root, digest);
      if (document === 'replaced') {
        // The reader may hold a part from before its correction.
        queue.reader = new PartReader(db);
        document = await assemble(queue.reader, root, digest);
      }
      if (document !== 'replaced') keep(digest, document);
      return document;
    });
    const ended = turn.catch(() => {});
    queue.last = ended;
    await ended;
    if (queue.last === ended) queues.delete(account);
    return turn;
  }

  return async (screen, digest) => {
    const { account_id, channel_id } = screen;
    const ofChannel = await publicationOf(channel_id ?? 0);
    const last =
      ofChannel?.digest === digest
        ? ofChannel
        : (await overlaysAt(account_id, screen)).find((overlay) => overlay.digest === digest);
    if (!last) return undefined;
    const document = kept.get(digest) ?? (await assembleInTurn(account_id, last.part_id, digest));
    if (document === 'replaced') return undefined;
    if (document !== 'too large') return document;
    return Readable.from(documentOf(new PartReader(db, 0), last.part_id), { objectMode: false });
  };
}
