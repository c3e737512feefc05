import { z } from 'zod';
import { childAccount } from '#contract/schemas/account.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { deletedCustomer, exportLink, exportSize } from '#contract/schemas/offboarding.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { sectionRoutes } from '#server/kernel/sections/routes.ts';
import { customersSection } from '../customers/section.ts';
import { withTreeLock } from '../customers/tree-lock.ts';
import { deletedCustomersSection } from './deleted-section.ts';
import { deleteCustomer, restoreCustomer } from './deletion.ts';
import { createExportLink, redeemExportLink } from './export-links.ts';
import { admitExport, sendExport, sizeOfExport } from './exporting.ts';

const ofCustomer = { access: 'manage_accounts', params: idInPath } as const;

export const offboardingRoutes: Route[] = [
  route({
    ...ofCustomer,
    method: 'DELETE',
    path: '/childAccounts/:id',
    summary: 'Delete a customer: end its sign-ins, free its licences and idle its screens. After 30 days it is erased',
    reply: success.extend({ resource: deletedCustomer }),
    handle: (context, { params: { id } }) =>
      withTreeLock(context, async (inner) => {
        await deleteCustomer(inner, id);
        return { ...DONE, resource: await loadItem(inner, deletedCustomersSection, id) };
      }),
  }),

  ...sectionRoutes(deletedCustomersSection),

  route({
    ...ofCustomer,
    method: 'POST',
    path: '/childAccounts/:id/restore',
    summary: "Restore a deleted customer, with its licences as far as its reseller's stock goes",
    reply: success.extend({
      resource: childAccount,
      missing_licenses: z.int().describe('How many of those that it gave up were no longer in stock.'),
    }),
    handle: (context, { params: { id } }) =>
      withTreeLock(context, async (inner) => {
        const missing_licenses = await restoreCustomer(inner, id);
        return { ...DONE, missing_licenses, resource: await loadItem(inner, customersSection, id) };
      }),
  }),

  route({
    ...ofCustomer,
    method: 'GET',
    path: '/childAccounts/:id/export',
    summary: "A ZIP of a customer's records and files. For an administrator, and only if the customer gives access",
    produces: ['application/zip'],
    handle: async (context, { params, reply }) => sendExport(await admitExport(context, params.id), reply),
  }),

  route({
    ...ofCustomer,
    method: 'GET',
    path: '/childAccounts/:id/export/size',
    summary: "How large a customer's export would be. It is refused whenever the export would be",
    reply: exportSize,
    handle: async (context, { params }) => sizeOfExport(await admitExport(context, params.id)),
  }),

  route({
    ...ofCustomer,
    method: 'POST',
    path: '/childAccounts/:id/export/link',
    summary: "An address at which a browser can download a customer's export",
    reply: exportLink,
    handle: async (context, { params }) => ({ url: await createExportLink(context, params.id) }),
  }),

  route({
    method: 'GET',
    path: '/account/export',
    summary: "A ZIP of the account's records and files. For an administrator",
    produces: ['application/zip'],
    access: 'edit_settings',
    handle: async (context, { reply }) => sendExport(await admitExport(context), reply),
  }),

  route({
    method: 'GET',
    path: '/account/export/size',
    summary: "How large the account's export would be. It is refused whenever the export would be",
    access: 'edit_settings',
    reply: exportSize,
    handle: async (context) => sizeOfExport(await admitExport(context)),
  }),

  route({
    method: 'POST',
    path: '/account/export/link',
    summary: "An address at which a browser can download the account's export",
    access: 'edit_settings',
    reply: exportLink,
    handle: async (context) => ({ url: await createExportLink(context) }),
  }),

  route({
    method: 'GET',
    path: '/account-exports',
    summary: "An account's export, by the address that was made for it",
    produces: ['application/zip'],
    access: 'open',
    query: z.object({ ticket: z.string() }),
    handle: async (platform, { query, reply }) => sendExport(await redeemExportLink(platform, query.ticket), reply),
  }),
];
