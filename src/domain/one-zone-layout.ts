import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Canvas } from '#contract/schemas/layout.ts';

export type ZoneContent = { kind: 'media'; media_id: number } | { kind: 'playlist'; playlist_id: number };

interface Options {
  size?: Pick<Canvas, 'width' | 'height'>;
  muted?: boolean;
}

/** A black layout that one media item or playlist fills. */
export function oneZoneLayout(
  content: ZoneContent,
  { size = LAYOUT_SIZES.landscape, muted = true }: Options = {},
): Canvas {
  return {
    ...size,
    background: '#000000',
    zones: [{ ...content, x: 0, y: 0, ...size, background: null, fit: 'contain', muted }],
  };
}
