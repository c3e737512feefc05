import type { Publication } from '#contract/schemas/publication.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashOf, pagesOf, skippedPagesOf } from './faults.ts';

// All of this takes a database that is confined to an account.

/** Finds the JSON that holds a web page, as a media item or as a zone. */
const HAS_PAGE = '%"kind":"web"%';

/** Also finds the JSON of some other addresses, because `%` and `_` stand for anything. */
function holding(url: string): string {
  return `%${JSON.stringify(url).replaceAll('\\', '_')}%`;
}

export async function pagesOfLayouts({ db }: Platform, ids: number[]): Promise<string[]> {
  const rows = db.selectFrom('layouts').select('zones').where('id', 'in', ids).where('zones', 'like', HAS_PAGE);
  return pagesOf({ media: [], layouts: (await rows.execute()).map(({ zones }) => ({ zones: JSON.parse(zones) })) });
}

export async function channelsShowing({ db }: Platform, url: string): Promise<number[]> {
  const rows = db.selectFrom('publications').select('channel_id').where('content', 'like', holding(url));
  return (await rows.execute()).map(({ channel_id }) => channel_id);
}

export async function isInUse(platform: Platform, url: string): Promise<boolean> {
  const { db } = platform;
  return Boolean(
    (await db.selectFrom('media').select('id').where('url', '=', url).limit(1).executeTakeFirst()) ??
      (await db.selectFrom('layouts').select('id').where('zones', 'like', holding(url)).limit(1).executeTakeFirst()) ??
      (await channelsShowing(platform, url)).length,
  );
}

/** Brings a publication's `skipped_pages` up to date, and gives all its pages. No draft goes out with that. */
export async function correctPublication(platform: Platform, account: number, channel: number): Promise<string[]> {
  const { db } = platform;
  const stored = db.selectFrom('publications').select('content').where('channel_id', '=', channel);
  const row = await stored.where('content', 'like', HAS_PAGE).executeTakeFirst();
  if (!row) return [];
  const publication: Publication = JSON.parse(row.content);
  const content = JSON.stringify({ ...publication, skipped_pages: await skippedPagesOf(platform, publication) });
  if (content !== row.content) {
    const columns = { content, digest: hashOf(content) };
    await db.updateTable('publications').set(columns).where('channel_id', '=', channel).execute();
    await emit(platform, 'channels.corrected', { account, ids: [channel] });
  }
  return pagesOf(publication);
}
