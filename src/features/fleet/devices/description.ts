import { Monitor } from 'lucide';
import type { SectionDescription } from '#features/kit/sections/description.ts';

export const devices: SectionDescription = {
  name: 'devices',
  path: '/devices',
  title: 'shell.pages.devices',
  permission: 'view_devices',
  icon: Monitor,
  group: 'content',
  position: 20,
  texts: ['devices', 'commands'],
  list: async () => (await import('./section.tsx')).devicesSection,
  editor: {
    title: 'shell.editors.devices',
    permission: 'edit_devices',
    texts: ['device_fields'],
    page: async () => (await import('../device-page/device-page.tsx')).DevicePage,
  },
};
