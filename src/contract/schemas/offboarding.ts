import { z } from 'zod';
import { id, instant } from './basics.ts';

export const deletedCustomer = z.object({
  id,
  external_id: z.string().nullable(),
  company_name: z.string(),
  parent_account: z.object({ id, company_name: z.string() }),
  freed_licenses: z.int().describe('How many licences it gave up that would still be valid.'),
  deleted_at: instant,
  purge_at: instant.describe('When it is erased. Until then it can be restored.'),
});
export type DeletedCustomer = z.infer<typeof deletedCustomer>;

export const exportSize = z.object({
  files: z.int(),
  bytes: z.int().describe('Of those files. The records come on top.'),
});
export type ExportSize = z.infer<typeof exportSize>;

export const exportLink = z.object({
  url: z.string().describe('A path on this server that needs no sign-in. It works once, within a minute.'),
});
export type ExportLink = z.infer<typeof exportLink>;
