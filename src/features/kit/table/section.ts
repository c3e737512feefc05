import type { IconNode } from 'lucide';
import type { ComponentType } from 'react';
import type { Source } from '#client/data/watch.ts';
import type { Permission } from '#contract/permissions.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import type { Folder, Resource, SectionName, Targeting } from '#contract/schemas/section.ts';
import type { TextKey } from '#contract/texts.ts';
import type { Host } from '../host/host.ts';

export type ViewName = 'table' | 'gallery' | 'map';

export interface Sorting {
  id: string;
  desc: boolean;
}

export interface Column<Item> {
  /** The server's name for the field. */
  id: string;
  label: TextKey;
  /** In place of the label: a name that a user gave it. */
  title?: string;
  width?: number;
  sortable?: boolean;
  /** Cannot be hidden. */
  required?: boolean;
  /** Until the user asks for it. */
  hidden?: boolean;
  /** Shown where there is room for it, until the user has arranged the columns. */
  spare?: boolean;
  /** Whether a device's going online or offline changes this field. */
  followsStatus?: boolean;
  /** Drawn again only when a field that it reads changes. */
  Cell: ComponentType<{ item: Item }>;
}

/** A field that the filter builder offers. */
export interface Filterable {
  id: string;
  label: TextKey;
  /** In place of the label: a name that a user gave it. */
  title?: string;
  kind: 'text' | 'number' | 'instant' | { choices: Record<string, TextKey> };
  /** A list of named things whose names are suggested as values. */
  suggest?: 'tags' | SectionName;
}

/** What an action is for: one row, the ticked rows, or all that a list holds. */
export interface Target<Item> {
  count: number;
  /** Set when it is one item. */
  item?: Item;
  /** The same, as the server is told it. */
  request: Targeting;
}

export interface ActionProps<Item extends Resource> {
  section: Section<Item>;
  target: Target<Item>;
  onClose(): void;
}

/** Opens `Dialog`, or else calls `run`. */
export interface Action<Item extends Resource> {
  label: TextKey;
  icon: IconNode;
  /** Menus keep each group together. An item's own page offers the `command` group. */
  group: 'edit' | 'command' | 'danger';
  /** With several, all are needed. */
  permission?: Permission | Permission[];
  /** Changes nothing, so a read-only table offers it too. */
  harmless?: boolean;
  /** Also has a button of its own on the multi-select bar. */
  quick?: boolean;
  available?(target: Target<Item>, host: Host): boolean;
  Dialog?: ComponentType<ActionProps<Item>>;
  run?(host: Host, target: Target<Item>, section: Section<Item>): void;
}

/** All that the generic table needs to know about one kind of resource. */
export interface Section<Item extends Resource = Resource> {
  name: SectionName;
  /** Where the list and its operations are in the API. */
  path: string;
  /** Long arrays of an item of which the table shows only the length. Its rows have them empty, and `counts` beside. */
  counted?: string[];
  icon: IconNode;
  texts: Record<'title' | 'count' | 'search' | 'emptyTitle' | 'emptyText', TextKey> & { deleteNote?: TextKey };
  /** The first names the item, and is all that a narrow table shows, above `Summary`. */
  columns: Column<Item>[];
  /** Further columns, of text, that the account has defined. They come last, and can be filtered by. */
  own?: { source: Source; column(field: DeviceField): Column<Item> };
  Summary?: ComponentType<{ item: Item }>;
  /** Other ways to show the list. Each fetches its own code, and uses `useTable()`. */
  views?: Partial<Record<ViewName, ComponentType>>;
  filterable: Filterable[];
  /** Brings folders, saved lists and saved preferences, and says who may change what. */
  filing?: { edit: Permission; delete: Permission };
  /** The host has chosen the columns, so the user's saved ones do not apply. */
  pinned?: boolean;
  /** Offers nothing that needs a permission, whatever the user's role. */
  readonly?: boolean;
  /** For a section without `filing`. The default is by id, descending. */
  sorting?: Sorting;
  actions: Action<Item>[];
  /** Actions for the whole list, in the toolbar's menu. Their dialogs can use `useTable()`. */
  tools?: Action<Item>[];
  label(row: Item | Folder): string;
  /** Other sections whose changes show in its rows. */
  alsoOn?: SectionName[];
  /** Between a page's title and its table. */
  Above?: ComponentType;
  /** The control that adds new items. */
  Add?: ComponentType;
}

export function targetOf<Item extends Resource>(item: Item): Target<Item> {
  return { count: 1, item, request: { resources: [item.id] } };
}

export function mayTake<Item extends Resource>(host: Host, action: Action<Item>, target: Target<Item>): boolean {
  return [action.permission ?? []].flat().every(host.client.session.can) && (action.available?.(target, host) ?? true);
}
