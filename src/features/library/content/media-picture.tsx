import { FileText, Film, Globe, Image } from 'lucide';
import type { ReactElement } from 'react';
import type { Media } from '#contract/schemas/media.ts';
import { StoredImage } from '#features/kit/host/stored-image.tsx';
import * as css from './content.css.ts';

export const KIND_ICONS = { image: Image, video: Film, pdf: FileText, web: Globe };

export function MediaPicture({ item }: { item: Media }): ReactElement {
  return (
    <StoredImage path={item.thumbnail} alt="" className={css.filling} icon={KIND_ICONS[item.kind]} iconSize={16} />
  );
}
