import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { newChildAccount } from './account.ts';
import { email, externalId, id, instant, language, name, origin, text } from './basics.ts';

const vouchedCustomer = newChildAccount.pick({ plugins: true, language: true, storage_quota: true }).extend({
  external_id: externalId,
  company_name: name.optional().describe('Needed for a new customer.'),
  licenses: z.int().min(0).max(LIMITS.licensesAtOnce).optional().describe('Given only to a new customer.'),
});
export type VouchedCustomer = z.infer<typeof vouchedCustomer>;

const vouchedUser = z.object({
  external_id: externalId,
  email: email.optional().describe('Needed for a new user.'),
  first_name: text.optional(),
  last_name: text.optional(),
  language: language.optional().describe('Given only to a new user.'),
  role: name.optional().describe("A role's name. Needed for a new user, but for a customer's first."),
});
export type VouchedUser = z.infer<typeof vouchedUser>;

export const mintRequest = z.object({
  origin: origin.describe('Of the page that will use the token.'),
  customer: vouchedCustomer.optional(),
  user: vouchedUser.optional(),
  email: email.optional().describe('In place of `customer` and `user`: someone who has confirmed this address.'),
});

export const mintReply = z.object({
  token: z.string(),
  expires_at: instant,
  account: z.object({ id }),
  user: z.object({ id }),
});
export type Minted = z.infer<typeof mintReply>;
