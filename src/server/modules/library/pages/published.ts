import type { Canvas } from '#contract/schemas/layout.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import { textsLike } from '#server/kernel/database/sizes.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { correctPublications } from '../parts/document.ts';
import { changePart, partsAbove } from '../parts/parts.ts';
import { PartReader } from '../parts/reader.ts';
import { faultsOf, pagesOf } from './faults.ts';

// All of this takes a database that is confined to an account.

/** Finds the JSON that holds a web page, as a media item or as a zone. */
const HAS_PAGE = '%"kind":"web"%';

/** Also finds the JSON of some other addresses, because `%` and `_` stand for anything. */
function holding(url: string): string {
  return `%${JSON.stringify(url).replaceAll('\\', '_')}%`;
}

export async function pagesOfLayouts({ db }: Platform, ids: number[]): Promise<string[]> {
  const urls = new Set<string>();
  for await (const { text } of textsLike(db, 'layouts', 'zones', HAS_PAGE, ids))
    for (const url of pagesOf({ media: [], layouts: [{ zones: JSON.parse(text) }] })) urls.add(url);
  return [...urls].sort();
}

/** Of a layout's or a media item's part. */
function pagesOfPart(content: string): string[] {
  const item: Canvas | Playable = JSON.parse(content);
  return pagesOf(
    'zones' in item ? { media: [], layouts: [item] } : { media: 'files' in item ? [item] : [], layouts: [] },
  );
}

async function partsShowing({ db }: Platform, url: string): Promise<number[]> {
  const parts: number[] = [];
  for await (const { id, text } of textsLike(db, 'parts', 'content', holding(url)))
    if (pagesOfPart(text).includes(url)) parts.push(id);
  return parts;
}

export async function isInUse(platform: Platform, url: string): Promise<boolean> {
  const { db } = platform;
  if (await db.selectFrom('media').select('id').where('url', '=', url).limit(1).executeTakeFirst()) return true;
  for await (const _ of textsLike(db, 'layouts', 'zones', holding(url))) return true;
  return (await partsShowing(platform, url)).length > 0;
}

/** All the pages of some channels' publications. */
export async function publishedPages(platform: Platform, channels: number[]): Promise<string[]> {
  const { db } = platform;
  const roots: number[] = [];
  for await (const batch of batches(channels)) {
    const published = await db.selectFrom('publications').select('part_id').where('channel_id', 'in', batch).execute();
    roots.push(...published.map(({ part_id }) => part_id));
  }
  return pagesBelow(platform, roots);
}

/** All the pages that some parts lead to. */
export async function pagesBelow({ db }: Platform, roots: number[]): Promise<string[]> {
  const parts = (await new PartReader(db).below(roots)).filter(({ kind }) => kind === 'layouts' || kind === 'media');
  const urls = new Set<string>();
  for await (const { text } of textsLike(
    db,
    'parts',
    'content',
    HAS_PAGE,
    parts.map(({ id }) => id),
  ))
    for (const url of pagesOfPart(text)) urls.add(url);
  return [...urls].sort();
}

/** Adds a page to the `skipped_pages` of all publications that show it, or takes it out. No draft goes out with that. */
export async function correctSkippedPages(platform: Platform, account: number, url: string): Promise<void> {
  const isSkipped = (await faultsOf(platform, [url])).has(url);
  const changed: number[] = [];
  for await (const batch of batches(await partsAbove(platform, await partsShowing(platform, url)), 50)) {
    const roots = platform.db.selectFrom('parts').select(['id', 'skipped_pages']).where('kind', '=', 'channels');
    for (const { id, skipped_pages: before } of await roots.where('id', 'in', batch).execute()) {
      const others = (JSON.parse(before ?? '[]') as string[]).filter((other) => other !== url);
      const pages = isSkipped ? [...others, url].sort() : others;
      const skipped_pages = pages.length > 0 ? JSON.stringify(pages) : null;
      if (skipped_pages === before) continue;
      await changePart(platform, id, { skipped_pages });
      changed.push(id);
      await pause();
    }
  }
  await correctPublications(platform, account, changed);
}
