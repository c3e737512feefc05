import { z } from 'zod';
import { MEGABYTE } from '../constants.ts';
import { LIMITS } from '../limits.ts';
import { PLUGINS } from '../plugins.ts';
import { externalId, id, instant, language, name, returnPage, text } from './basics.ts';
import { lastDay, licenseLot } from './license.ts';
import { person, sendInvitation } from './people.ts';

const status = z.literal([0, 1]).describe('1 is active, 0 is suspended.');

const plugins = z.array(z.enum(PLUGINS)).max(PLUGINS.length).describe('Only such as its parent has.');

const storageQuota = z
  .int()
  .min(0)
  .max(LIMITS.uploadLimitMegabytes * MEGABYTE)
  .nullable()
  .describe('In bytes, for the account and all below it together. Null for none of its own.');

const figures = z.object({
  devices: z.int(),
  online: z.int(),
  licenses: z.int().describe('Those that are valid.'),
  free_licenses: z.int(),
  storage: z.int().describe('In bytes.'),
});
export type Figures = z.infer<typeof figures>;

export const childAccount = figures.extend({
  id,
  external_id: z.string().nullable(),
  company_name: z.string(),
  status,
  reseller: z.boolean(),
  plugins,
  storage_quota: storageQuota,
  trial_quota: z.boolean().describe('Whether the quota came with its trial, and ends with its first standard licence.'),
  parent_account: z.object({ id, company_name: z.string() }),
  primary_user: z
    .object({ id, first_name: z.string(), last_name: z.string(), email: z.string(), invited: z.boolean() })
    .nullable(),
  next_license_end: lastDay.describe('The last day of the first of its valid licences to end.'),
  enterable: z.boolean().describe('Whether the caller may switch into it.'),
  created_at: instant,
});
export type ChildAccount = z.infer<typeof childAccount>;

export const childAccountChange = z
  .object({
    company_name: name,
    status,
    reseller: z.boolean(),
    plugins,
    storage_quota: storageQuota,
    parent_account: id,
    external_id: externalId.nullable(),
  })
  .partial();
export type ChildAccountChange = z.infer<typeof childAccountChange>;

export const newChildAccount = person.extend({
  company_name: name,
  reseller: z.boolean().optional(),
  plugins: plugins.optional(),
  storage_quota: storageQuota.optional(),
  language: language.optional(),
  external_id: externalId.optional(),
  invite: sendInvitation,
  return_to: returnPage,
});
export type NewChildAccount = z.infer<typeof newChildAccount>;

export const reinvitation = person.partial().extend({ return_to: returnPage });
export type Reinvitation = z.infer<typeof reinvitation>;

export const overview = z.object({
  customers: figures.extend({ accounts: z.int(), suspended: z.int() }).describe('Of all the accounts below, together.'),
  stock: z.int().nullable().describe('Licences that can be handed down. Null for the owner, who issues them.'),
  lots: z.array(licenseLot).describe('What the stock is made of, the soonest end first.'),
});
export type Overview = z.infer<typeof overview>;

export const switchQuery = z.object({ search: text.default(''), type: z.literal('switch').optional() });

export const switchResults = z.object({
  accounts: z.record(
    z.string(),
    z.object({
      id,
      company_name: z.string(),
      status,
      primary_user: id.nullable(),
      parent_account: id,
      enterable: z.boolean(),
    }),
  ),
  resellers: z.record(z.string(), z.object({ id, company_name: z.string() })),
  users: z.record(z.string(), z.object({ id, first_name: z.string(), last_name: z.string() })),
});
export type SwitchResults = z.infer<typeof switchResults>;

export const accountSettings = z.object({ company_name: name, language, primary_user: id });

export const security = z.object({
  twofa_required: z.boolean().describe('Users with no second factor of their own get a code by mail.'),
  reseller_access: z.boolean().describe('Whether resellers above may switch in, and mint sign-ins.'),
  provider_access: z.boolean().describe("The same for the server's owner."),
});
export type Security = z.infer<typeof security>;

export const account = accountSettings.extend({
  ...security.shape,
  above: z.array(z.enum(['reseller', 'provider'])).describe('Who there is to give access to.'),
});
export type AccountResource = z.infer<typeof account>;
