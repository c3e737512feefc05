import type { SectionDescription } from '#features/kit/sections/description.ts';

export const licenses: SectionDescription = {
  name: 'licenses',
  path: '/account/subscriptions',
  title: 'shell.settings.subscriptions',
  permission: 'view_subscription',
  group: 'settings',
  position: 50,
  texts: ['licenses', 'storage'],
  list: async () => (await import('./section.tsx')).licensesSection,
  editor: {
    title: 'shell.editors.licenses',
    permission: 'edit_devices',
    texts: ['devices'],
    page: async () => (await import('./license-page.tsx')).LicensePage,
  },
};
