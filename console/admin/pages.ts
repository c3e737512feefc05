import { CodeXml, type IconNode, LayoutDashboard, Monitor, Trash2 } from 'lucide';
import type { ComponentType } from 'react';
import type { Permission } from '#contract/permissions.ts';
import type { TextKey } from '#contract/texts.ts';
import { lazyPage } from '../lazy-page.tsx';

export interface AdminPage {
  path: string;
  title: TextKey;
  /** Without one, the page is open to everyone who is signed in. */
  permission?: Permission;
  /** Lists the page in the sidebar. */
  icon?: IconNode;
  Page: ComponentType;
}

export const PROFILE_PATH = '/admin/user/profile';

/** The routes, the guards, the sidebar and the breadcrumbs all come from this list. */
export const ADMIN_PAGES: AdminPage[] = [
  {
    path: '/admin',
    title: 'shell.pages.dashboard',
    icon: LayoutDashboard,
    Page: lazyPage(() => import('./dashboard-page.tsx').then((module) => module.DashboardPage), ['dashboard']),
  },
  {
    path: PROFILE_PATH,
    title: 'shell.pages.profile',
    Page: lazyPage(() => import('./profile-page.tsx').then((module) => module.ProfilePage), ['profile', 'guest']),
  },
  {
    path: '/admin/devices',
    title: 'shell.pages.devices',
    permission: 'view_devices',
    icon: Monitor,
    Page: lazyPage(
      () => import('./devices-page.tsx').then((module) => module.DevicesPage),
      ['table', 'devices', 'commands'],
    ),
  },
  {
    path: '/admin/devices/edit/:id',
    title: 'shell.pages.device',
    permission: 'edit_devices',
    Page: lazyPage(
      () => import('./device-page.tsx').then((module) => module.EditDevicePage),
      ['table', 'devices', 'editing', 'commands'],
    ),
  },
  {
    path: '/admin/embed',
    title: 'shell.pages.embed',
    permission: 'edit_brand',
    icon: CodeXml,
    Page: lazyPage(
      () => import('./embed-page.tsx').then((module) => module.EmbedPage),
      ['embed', 'dashboard', 'table', 'devices', 'commands', 'editing', 'validation'],
    ),
  },
  {
    path: '/admin/trash',
    title: 'shell.pages.trash',
    icon: Trash2,
    Page: lazyPage(() => import('./trash-page.tsx').then((module) => module.TrashPage), ['table', 'trash']),
  },
];
