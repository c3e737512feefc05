import type { Canvas } from '#contract/schemas/layout.ts';
import type { PageFault } from '#contract/schemas/media.ts';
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
    const refusing = new Set((await rows.execute()).map(({ url_hash }) => url_hash));
    for (const url of batch) {
      const fault = refusing.has(hashOf(url)) ? 'refuses_frames' : linkFaultOf(url);
      if (fault) faults.set(url, fault);
    }
  }
  return faults;
}
