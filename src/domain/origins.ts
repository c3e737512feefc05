import type { Zone } from '#contract/schemas/layout.ts';
import { referencesOfLayout } from './references.ts';

/** Names what a zone plays by the clock, as a publication's `origins` do. Undefined for a zone in which nothing moves. */
export function originKey(zone: Zone): string | undefined {
  if (zone.kind === 'ticker') return `tickers/${zone.text}`;
  const { playlists, media } = referencesOfLayout({ zones: [zone] });
  return playlists ? `playlists/${playlists[0]}` : media && `media/${media[0]}`;
}
