import { CodeXml } from 'lucide';
import type { SectionDescription } from '#features/kit/sections/description.ts';

const page = {
  title: 'shell.pages.embed',
  permission: ['edit_brand', 'manage_tokens'],
  texts: ['embed', 'dashboard', 'table', 'devices', 'commands', 'editing', 'validation'],
  page: async () => (await import('./embed-page.tsx')).EmbedPage,
} satisfies Partial<SectionDescription>;

export const embed: SectionDescription = {
  ...page,
  path: '/embed',
  icon: CodeXml,
  group: 'tools',
  position: 20,
  listedFor: 'resellers',
};

/** Few customers embed anything, so for them it is one of the settings. */
export const embedSettings: SectionDescription = {
  ...page,
  path: '/account/embed',
  group: 'settings',
  position: 110,
  listedFor: 'customers',
};
