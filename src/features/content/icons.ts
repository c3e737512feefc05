import { type IconNode, Images, LayoutTemplate, ListVideo, Tv } from 'lucide';
import type { ContentSection } from '#contract/content.ts';

export const SECTION_ICONS: Record<ContentSection, IconNode> = {
  media: Images,
  playlists: ListVideo,
  layouts: LayoutTemplate,
  channels: Tv,
};
