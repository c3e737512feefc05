import type { IconNode } from 'lucide';
import type { ComponentType } from 'react';
import type { Permission } from '#contract/permissions.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import type { Namespace, TextKey } from '#contract/texts.ts';
import type { Section } from '../table/section.ts';

/** The parts of the navigation, in order. Settings share a line of tabs, and the reseller's pages share one link. */
export const GROUPS = ['content', 'playlists', 'plugins', 'tools', 'settings', 'reseller'] as const;

/** Empty values are left out. */
export type Query = Record<string, string | number | undefined>;

/** What a host tells a page. The console keeps it in the address. */
export interface PageProps {
  /** The `:id` of the page's path, if it has one. */
  id: number;
  query: URLSearchParams;
  /** The host wants no control that changes anything. It opens no editors then. */
  readonly?: boolean;
  /** With `replace`, the change is no step of its own in the history. */
  onQueryChange(query: Query, options: { replace: boolean }): void;
}

export type LoadPage = () => Promise<ComponentType<PageProps>>;

export interface Access {
  /** Of several, any one will do. Without one, it is open to everyone who is signed in. */
  permission?: Permission | Permission[];
  /** Needed beside `permission`. */
  alsoNeeds?: Permission;
  /** Only in the account of a reseller or of the server's owner. */
  resellers?: true;
  /** Only in the account of the server's owner. */
  owner?: true;
  /** Not for someone whom a reseller's site has signed in. */
  inPerson?: true;
}

interface Basics extends Access {
  /** Lets features link to it, and to its editor. */
  name?: SectionName;
  /** Its address in the console, after `/admin`. The dashboard's is `/`. */
  path: string;
  /** From `shell.json`, which is there before any page. */
  title: TextKey;
  /** For the sidebar, and for its items in search results and lists. Tabs have none. */
  icon?: IconNode;
  /** Without one, the navigation does not list it. */
  group?: (typeof GROUPS)[number];
  /** A host that offers that section offers this one too. */
  partOf?: SectionName;
  /** The navigation lists it only in such accounts. Others can still open it. */
  listedFor?: 'resellers' | 'customers';
  /** Its name among the reseller area's tabs, if it is one. */
  tab?: TextKey;
  /** Its rank in the group. By default, last. */
  position?: number;
  /** The files of texts that are fetched with its code. */
  texts: Namespace[];
  /** The page of one item, at `{path}/edit/:id`. Its `texts` are fetched beside the section's. */
  editor?: { title: TextKey; permission: Permission; texts?: Namespace[]; page: LoadPage };
  /** What it adds to a device's page, with its `texts`. */
  deviceCard?(): Promise<ComponentType<{ device: Device }>>;
}

/**
 * All that a host needs to offer a section, which is a table or a page of its own. Every description is in the console's
 * first download, so it reaches the section's code only through `import()`.
 */
export type SectionDescription = Basics & ({ list(): Promise<Pick<Section, 'name'>> } | { page: LoadPage });

/** Of media, playlists, layouts or a plugin's items, whose icon also stands for one item. */
export type ContentDescription = SectionDescription & { icon: IconNode };
