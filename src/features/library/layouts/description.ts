import { LayoutTemplate } from 'lucide';
import type { ContentDescription } from '#features/kit/sections/description.ts';

export const layouts: ContentDescription = {
  name: 'layouts',
  path: '/layouts',
  title: 'shell.pages.layouts',
  permission: 'view_layouts',
  icon: LayoutTemplate,
  group: 'content',
  position: 40,
  texts: ['content', 'layouts'],
  list: async () => (await import('./section.tsx')).layoutsSection,
  editor: {
    title: 'shell.editors.layouts',
    permission: 'edit_layouts',
    texts: ['canvas', 'device_fields', 'looks'],
    page: async () => (await import('./layout-editor.tsx')).LayoutEditor,
  },
};
