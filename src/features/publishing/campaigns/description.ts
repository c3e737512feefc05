import { CalendarRange } from 'lucide';
import type { ContentDescription } from '#features/kit/sections/description.ts';

export const campaigns: ContentDescription = {
  name: 'campaigns',
  path: '/campaigns',
  title: 'shell.pages.campaigns',
  permission: 'view_campaigns',
  icon: CalendarRange,
  group: 'content',
  position: 51,
  texts: ['content', 'campaigns'],
  list: async () => (await import('./section.tsx')).campaignsSection,
  editor: {
    title: 'shell.editors.campaigns',
    permission: 'edit_campaigns',
    texts: ['playlists', 'devices'],
    page: async () => (await import('./campaign-editor.tsx')).CampaignEditor,
  },
};
