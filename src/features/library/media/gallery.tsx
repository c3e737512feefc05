import type { ReactElement } from 'react';
import type { Media } from '#contract/schemas/media.ts';
import { Gallery } from '#features/kit/table/gallery/gallery.tsx';
import type { TileParts } from '#features/kit/table/gallery/tile.tsx';
import { MediaPicture } from '../content/media-picture.tsx';
import { Summary } from './summary.tsx';

const PARTS: TileParts<Media> = {
  Picture: MediaPicture,
  Details: Summary,
  page: (id) => ({ name: 'page', section: 'media', id }),
};

export function MediaGallery(): ReactElement {
  return <Gallery parts={PARTS} />;
}
