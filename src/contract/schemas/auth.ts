import { z } from 'zod';
import { passwordFaults } from '#domain/password.ts';
import { EMAIL_PREFERENCES, ENDINGS, OWED_STEPS, PROVIDERS, TWOFA_METHODS, VISIT_ENDINGS } from '../guest.ts';
import { LIMITS } from '../limits.ts';
import { PERMISSIONS, type Permission } from '../permissions.ts';
import { PLUGINS } from '../plugins.ts';
import { email, id, instant, language, name, success } from './basics.ts';
import { branding } from './brand.ts';

export const anyPassword = z.string().min(1).max(LIMITS.textLength);
const newPassword = anyPassword.refine((password) => passwordFaults(password).length === 0, {
  params: { text: 'validation.password' },
});

/** A new password, typed twice, beside other fields. */
export function confirmedPassword<Shape extends z.ZodRawShape>(shape: Shape) {
  const passwords = z.object({ password: newPassword, password_confirmation: z.string() });
  const matching = (fields: unknown): boolean => {
    const { password, password_confirmation } = fields as z.infer<typeof passwords>;
    return password === password_confirmation;
  };
  return passwords
    .extend(shape)
    .refine(matching, { path: ['password_confirmation'], params: { text: 'validation.confirmation' } });
}

const permissionFlags = Object.fromEntries(PERMISSIONS.map((permission) => [permission, z.boolean()])) as Record<
  Permission,
  z.ZodBoolean
>;

const emailPreferences = z.record(z.enum(EMAIL_PREFERENCES), z.boolean());
export const emailPreferencesChange = z
  .partialRecord(z.enum(EMAIL_PREFERENCES), z.boolean())
  .describe('One that is left out stays as it is.');

const identity = z.object({
  user: z.object({
    id,
    email: z.string(),
    first_name: z.string(),
    last_name: z.string(),
    language,
    has_password: z.boolean(),
    twofa_method: z.enum(TWOFA_METHODS).nullable(),
    items_shareable: z.boolean(),
  }),
  account: z.object({
    id,
    company_name: z.string(),
    status: z.literal([0, 1]).describe('1 is active, 0 is suspended.'),
    primary_user: id.nullable(),
    parent_account: id.nullable(),
    reseller: z.boolean(),
    domain: z
      .object({ url: z.string(), brand: z.string().describe('The uuid of the brand that it belongs to.') })
      .nullable()
      .describe("The brand's domain at which this account's people and screens reach the server."),
  }),
  home: z
    .object({
      id,
      company_name: z.string(),
      owner: z.boolean().describe("It is that of the server's owner."),
      sign_on: z.string().nullable().describe('Its name for single sign-on, while that is on.'),
    })
    .describe("The user's own account. It differs from `account` after a switch."),
  role: z.object({ id, name: z.string(), ...permissionFlags, plugin_roles: z.record(z.string(), z.boolean()) }),
  group: z.object({ id, name: z.string() }).nullable(),
  minted: z
    .boolean()
    .describe("A reseller's server made this sign-in. It changes no credentials, tokens, webhooks or security."),
  ended_visit: z
    .object({ company_name: z.string(), reason: z.enum(VISIT_ENDINGS) })
    .nullable()
    .describe('A visit that was ended for the user. It is told until they next switch or leave.'),
  email_preferences: emailPreferences,
  plugins: z.array(z.object({ name: z.enum(PLUGINS) })),
});
export type Identity = z.infer<typeof identity>;

/** What the guest screens offer under a brand. */
const guestOptions = z.object({
  registration: z.boolean(),
  providers: z.array(z.enum(PROVIDERS)),
  sso: z.boolean().describe('Whether any account under the brand has single sign-on.'),
  mail: z.boolean().describe('Whether mail is sent. Without a mail server it stays in the data folder.'),
  recaptcha: z.object({ site_key: z.string(), url: z.string() }).nullable(),
  domain_brand: z.string().nullable().describe('The uuid of the brand whose domain was called.'),
  terms_url: z.string().nullable(),
  privacy_url: z.string().nullable(),
});
export type GuestOptions = z.infer<typeof guestOptions>;

const surroundings = { branding: branding.nullable(), options: guestOptions };

export const statusQuery = z.object({
  previous: z.string().max(200).optional().describe('The `sign_in` of an earlier status, to learn why it is gone.'),
  shown: z.string().max(100).optional().describe('The uuid of the brand on screen, which a guest keeps.'),
});
export type StatusQuery = z.infer<typeof statusQuery>;

const reference = z.string().describe('Stands for this sign-in in `previous`, and opens nothing.');

const guestStatus = z.object({
  success: z.literal(false),
  message: z.enum(['unauthenticated', ...OWED_STEPS]),
  sign_in: reference.optional(),
  email: z.string().optional().describe('Of a sign-in that owes a step.'),
  code_sent: z.boolean().optional().describe('Whether a mailed code is waiting to be entered.'),
  email_preferences: emailPreferences.optional().describe('While terms are owed, whose form shows them.'),
  ended: z.enum(ENDINGS).optional().describe('Why the previous sign-in ended. Absent if it only ran out.'),
  sign_on: z
    .object({ name: z.string(), required: z.boolean() })
    .optional()
    .describe("The single sign-on of the previous sign-in's user."),
  ...surroundings,
});
export type GuestStatus = z.infer<typeof guestStatus>;

export const status = z.discriminatedUnion('success', [
  identity.extend({ success: z.literal(true), sign_in: reference, ...surroundings }),
  guestStatus,
]);
export type Status = z.infer<typeof status>;

/** What a widget holds in memory, where the console has a cookie. */
const tokens = z.object({ token: z.string(), expires_at: instant, renewal: z.string() });
export type Tokens = z.infer<typeof tokens>;

export const loginRequest = z.object({ email, password: anyPassword });
export const loginReply = success.extend({
  twofa: z.literal(true).optional().describe('Nothing more is owed.'),
  message: z.enum(OWED_STEPS).optional().describe('The step that is owed. Nothing else is reachable until it is done.'),
  ...tokens.partial().shape,
});

export const refreshRequest = z.object({ renewal: z.string().max(500).optional() }).nullish();
const bearer = z.string().max(500);
export const hostToken = z.object({
  token: bearer.nullable().describe('Null when the host has no user.'),
  replaces: bearer.optional().describe('The token that the widget held until now. It ends.'),
});
export const refreshReply = z.object({ success: z.boolean(), ...tokens.partial().shape });

export const setupRequest = z.object({
  token: z.string().max(200),
  organisation_name: name,
  first_name: name,
  last_name: name,
  email,
  password: newPassword,
  open_signup: z.boolean().default(true).describe('Whether strangers may open a trial on this server.'),
});
