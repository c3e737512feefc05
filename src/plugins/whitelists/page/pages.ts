import type { PluginPages } from '#features/plugins/pages.ts';

export const whitelists: PluginPages = {
  namespaces: ['whitelists', 'layouts'],
  list: async () => (await import('./section.tsx')).whitelistsSection,
  editor: async () => (await import('./editor.tsx')).SiteListEditor,
};
