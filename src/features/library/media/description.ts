import { Images } from 'lucide';
import type { ContentDescription } from '#features/kit/sections/description.ts';

export const media: ContentDescription = {
  name: 'media',
  path: '/media',
  title: 'shell.pages.media',
  permission: 'view_media',
  icon: Images,
  group: 'content',
  position: 30,
  texts: ['content', 'media', 'uploads', 'devices', 'storage'],
  list: async () => (await import('./section.tsx')).mediaSection,
  editor: {
    title: 'shell.editors.media',
    permission: 'edit_media',
    page: async () => (await import('./media-editor.tsx')).MediaEditor,
  },
};
