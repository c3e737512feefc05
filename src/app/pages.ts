import type { ReactElement } from 'react';
import type { SectionName } from '#contract/schemas/section.ts';
import type { Destination } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import type { PageProps, SectionDescription } from '#features/kit/sections/description.ts';
import { inMenuOrder, type Page, pagesOf } from '#features/kit/sections/pages.ts';
import { editorPath, placeOf, withQuery } from '#features/kit/sections/paths.ts';
import { SECTIONS } from '#features/sections.ts';

export interface AppPage extends Page {
  section: SectionDescription;
  /** What stands for `:id` in its path. */
  id?: number;
  View(props: PageProps): ReactElement;
}

const PAGES = SECTIONS.flatMap((section) =>
  pagesOf(section).map((page): AppPage => ({ ...page, section, View: onDemand(page.load, page.texts, 'whole') })),
);

/** The sidebar and the tabs come from this list. */
export const MENU = inMenuOrder(SECTIONS);

export function pageAt(path: string): AppPage | undefined {
  const { pathname } = placeOf(path);
  const id = /[^/]*$/.exec(pathname)?.[0] ?? '';
  const page = PAGES.find((page) => page.path.replace(':id', () => id) === pathname);
  return page?.path.includes(':id') ? { ...page, path: pathname, id: Number(id) } : page;
}

/** The page at a path and those above it, from the top down. The account's page is a sibling of its other tabs. */
export function trailTo(path: string): AppPage[] {
  const segments = placeOf(path).pathname.split('/');
  const paths = new Set(segments.map((_, last) => segments.slice(0, last + 1).join('/') || '/'));
  if (segments.length > 2) paths.delete('/account');
  return [...paths].flatMap((above) => pageAt(above) ?? []);
}

export function sectionNamed(name: SectionName): SectionDescription {
  const section = SECTIONS.find((section) => section.name === name);
  if (!section) throw new Error(`No section is described as "${name}".`);
  return section;
}

/** Of a section's list, or of an item's editor. */
export function sectionPath(name: SectionName, id?: number): string {
  return id ? editorPath(sectionNamed(name), id) : sectionNamed(name).path;
}

export function pathOf(to: Destination): string {
  switch (to.name) {
    case 'path':
      return to.path;
    case 'page':
      return sectionPath(to.section, to.id);
    case 'device':
      return sectionPath('devices', to.id);
    case 'devices':
      return withQuery(sectionPath('devices'), { filter: to.filter });
    default:
      return '/';
  }
}

/** What a host calls a section: the last part of its path. The reseller's pages share one name. */
export function publicName({ path, group }: SectionDescription): string {
  return group === 'reseller' ? group : (path.split('/').at(-1) as string) || 'dashboard';
}
