import { Building2 } from 'lucide';
import type { SectionDescription } from '#features/kit/sections/description.ts';

export const resellerArea: SectionDescription = {
  path: '/account/reseller',
  title: 'shell.pages.reseller',
  tab: 'shell.pages.customers',
  permission: 'manage_accounts',
  resellers: true,
  icon: Building2,
  group: 'reseller',
  position: 10,
  texts: ['archive', 'customers', 'licenses', 'people'],
  list: async () => (await import('./overview.tsx')).resellerSection,
};

export const customers: SectionDescription = {
  name: 'childAccounts',
  path: '/childAccounts',
  title: 'shell.pages.customers',
  permission: 'manage_accounts',
  resellers: true,
  group: 'reseller',
  texts: ['archive', 'customers', 'licenses', 'people'],
  list: async () => (await import('./section.tsx')).customersSection,
  editor: {
    title: 'shell.editors.customers',
    permission: 'manage_accounts',
    page: async () => (await import('./customer-page.tsx')).CustomerPage,
  },
};

export const enterCustomer: SectionDescription = {
  path: '/account/reseller/login/:id',
  inPerson: true,
  title: 'shell.switch_account',
  permission: 'manage_accounts',
  group: 'reseller',
  texts: ['customers'],
  page: async () => (await import('./switch-page.tsx')).SwitchPage,
};

export const accountSwitcher: SectionDescription = {
  path: '/switchAccount',
  inPerson: true,
  title: 'shell.switch_account',
  permission: 'manage_accounts',
  group: 'reseller',
  texts: ['customers'],
  page: async () => (await import('./switch-account-page.tsx')).SwitchAccountPage,
};
