import type { Canvas } from '#contract/schemas/layout.ts';
import type { PageCheck, PageFault } from '#contract/schemas/media.ts';
import { linkFaultOf } from '#domain/embed-links.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashOf } from '../parts/parts.ts';

/** The addresses of all web pages, as media and as zones. */
export function pagesOf({
  media,
  layouts,
}: {
  media: { url: string | null }[];
  layouts: Pick<Canvas, 'zones'>[];
}): string[] {
  const zones = layouts.flatMap(({ zones }) => zones.flatMap((zone) => (zone.kind === 'web' ? zone.url : [])));
  return [...new Set([...media.flatMap(({ url }) => url ?? []), ...zones])].sort();
}

/** Why screens skip each of these pages that they do skip. The database is confined to an account. */
export async function faultsOf({ db }: Platform, urls: string[]): Promise<Map<string, PageFault>> {
  const faults = new Map<string, PageFault>();
  for await (const batch of batches(urls)) {
    const rows = db.selectFrom('refusing_pages').select('url_hash').where('url_hash', 'in', batch.map(hashOf));
    const refusing = new Set((await rows.where('play_anyway', '=', 0).execute()).map(({ url_hash }) => url_hash));
    for (const url of batch) {
      const fault = refusing.has(hashOf(url)) ? 'refuses_frames' : linkFaultOf(url);
      if (fault) faults.set(url, fault);
    }
  }
  return faults;
}

export async function pageCheckOf(platform: Platform, url: string): Promise<PageCheck> {
  const refusal = platform.db.selectFrom('refusing_pages').select('play_anyway').where('url_hash', '=', hashOf(url));
  return {
    page_fault: (await faultsOf(platform, [url])).get(url) ?? null,
    play_anyway: (await refusal.executeTakeFirst())?.play_anyway === 1,
  };
}
