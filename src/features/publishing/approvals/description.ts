import { ClipboardCheck } from 'lucide';
import type { SectionDescription } from '#features/kit/sections/description.ts';

export const approvals: SectionDescription = {
  path: '/approvals',
  title: 'shell.pages.approvals',
  permission: ['publish_channels', 'edit_channels'],
  alsoNeeds: 'view_channels',
  partOf: 'channels',
  icon: ClipboardCheck,
  group: 'content',
  position: 51,
  texts: ['approvals'],
  page: async () => (await import('./approvals-page.tsx')).ApprovalsPage,
};
