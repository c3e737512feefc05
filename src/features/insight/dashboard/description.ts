import { LayoutDashboard } from 'lucide';
import type { SectionDescription } from '#features/kit/sections/description.ts';

export const dashboard: SectionDescription = {
  path: '/',
  title: 'shell.pages.dashboard',
  icon: LayoutDashboard,
  group: 'content',
  position: 10,
  texts: ['dashboard'],
  page: async () => (await import('./dashboard-page.tsx')).DashboardPage,
};
