import type { IconNode } from 'lucide';
import type { ComponentType } from 'react';
import type { Permission } from '#contract/permissions.ts';
import type { Resource, SectionName } from '#contract/schemas/section.ts';
import type { TextKey } from '#contract/texts.ts';

export interface Column<Item> {
  /** The server's name for the field. */
  id: string;
  label: TextKey;
  width?: number;
  sortable?: boolean;
  /** Whether a device's going online or offline changes this field. */
  followsStatus?: boolean;
  /** Drawn again only when a field that it reads changes. */
  Cell: ComponentType<{ item: Item }>;
}

export interface Action<Item> {
  label: TextKey;
  icon: IconNode;
  permission: Permission;
  destructive?: boolean;
  Dialog: ComponentType<{ item: Item; onClose(): void }>;
}

/** All that the generic table needs to know about one kind of resource. */
export interface Section<Item extends Resource = Resource> {
  name: SectionName;
  icon: IconNode;
  texts: Record<'title' | 'count' | 'search' | 'emptyTitle' | 'emptyText', TextKey>;
  columns: Column<Item>[];
  actions: Action<Item>[];
  label(item: Item): string;
  /** The control that adds new items. */
  Add?: ComponentType;
}
