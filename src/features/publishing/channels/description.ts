import { Tv } from 'lucide';
import type { ContentDescription } from '#features/kit/sections/description.ts';

export const channels: ContentDescription = {
  name: 'channels',
  path: '/channels',
  title: 'shell.pages.channels',
  permission: 'view_channels',
  icon: Tv,
  group: 'content',
  position: 50,
  texts: ['content', 'channels'],
  list: async () => (await import('./section.tsx')).channelsSection,
  deviceCard: async () => (await import('./moment/device-moment.tsx')).DeviceMoment,
  editor: {
    title: 'shell.editors.channels',
    permission: 'edit_channels',
    texts: ['devices', 'validation', 'approvals'],
    page: async () => (await import('./channel-editor.tsx')).ChannelEditor,
  },
};
