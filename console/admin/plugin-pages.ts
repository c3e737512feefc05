import { PLUGINS } from '#contract/plugins.ts';
import { SECTION_ICONS } from '#features/content/icons.ts';
import type { Section } from '#features/resource-table/section.ts';
import { PLUGIN_PAGES } from '#plugins/pages.ts';
import { pathOf } from '../addresses.ts';
import { type AdminPage, editorOf, tableOf } from './page.ts';

/** Each plugin has a list and an editor. A role has a plugin's permissions only while the account has the plugin. */
export const PAGES_OF_PLUGINS = PLUGINS.flatMap((name): AdminPage[] => {
  const pages = PLUGIN_PAGES[name];
  if (!pages) return [];
  const { list, editor, namespaces } = pages;
  return [
    {
      path: pathOf(name),
      title: `shell.pages.${name}`,
      permission: `view_${name}`,
      icon: SECTION_ICONS[name],
      Page: tableOf(list as () => Promise<Section>, ['content', ...namespaces]),
    },
    {
      path: `${pathOf(name)}/edit/:id`,
      title: 'shell.editors.item',
      permission: `edit_${name}`,
      Page: editorOf(editor, ['content', ...namespaces]),
    },
  ];
});
