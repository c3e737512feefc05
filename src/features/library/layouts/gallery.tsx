import type { ReactElement } from 'react';
import type { Layout } from '#contract/schemas/layout.ts';
import { useText } from '#features/kit/host/host.ts';
import { TextCell } from '#features/kit/table/cells.tsx';
import { Gallery } from '#features/kit/table/gallery/gallery.tsx';
import type { TileParts } from '#features/kit/table/gallery/tile.tsx';
import { LayoutPicture } from '../content/item-picture.tsx';

function Details({ item }: { item: Layout }): ReactElement {
  const zones = useText()('layouts.zone_count', { count: item.zones.length });
  return <TextCell text={`${item.width} × ${item.height} · ${zones}`} quiet />;
}

const PARTS: TileParts<Layout> = {
  Picture: LayoutPicture,
  Details,
  page: (id) => ({ name: 'page', section: 'layouts', id }),
};

export function LayoutGallery(): ReactElement {
  return <Gallery parts={PARTS} />;
}
