import { z } from 'zod';
import {
  COMPANY_REGIONS,
  COMPANY_SECTORS,
  COMPANY_SIZES,
  EMAIL_PREFERENCES,
  EMPLOYEE_SIZES,
  PROVIDERS,
} from '../guest.ts';
import { LIMITS } from '../limits.ts';
import { confirmedPassword, emailPreferencesChange } from './auth.ts';
import { email, id, name, returnPage, success, text } from './basics.ts';

const honeypot = z.literal('').nullish().describe('Must stay empty.');

const preferences = z
  .union([
    emailPreferencesChange,
    z
      .array(z.enum(EMAIL_PREFERENCES))
      .transform((chosen) => Object.fromEntries(EMAIL_PREFERENCES.map((kind) => [kind, chosen.includes(kind)]))),
  ])
  .default({});

export const registerRequest = z.object({
  email: email.refine((address) => /@.+\./.test(address), { params: { text: 'validation.email' } }),
  uuid: text.nullish().describe("A reseller's brand, under which the account is opened."),
  'g-recaptcha-response': z.string().min(1).max(5000).describe('The solved `/auth/captcha`, or a reCAPTCHA token.'),
  signup: honeypot,
  message: honeypot,
});

export const challenge = z.object({
  algorithm: z.string(),
  challenge: z.string(),
  maxnumber: z.int(),
  salt: z.string(),
  signature: z.string(),
});
export type Challenge = z.infer<typeof challenge>;

export const userStage = confirmedPassword({ first_name: name, last_name: name });

export const organisationStage = z.object({
  organisation_name: name,
  company_sector: z.enum(COMPANY_SECTORS),
  company_region: z.enum(COMPANY_REGIONS),
  company_employee_size: z.enum(EMPLOYEE_SIZES).default('unknown'),
  company_size: z.enum(COMPANY_SIZES).default('unknown'),
  company_website: text.nullish(),
  preferences,
});
export type OrganisationStage = z.infer<typeof organisationStage>;

export const legalAcceptance = z.object({
  privacy_accepted: z.literal(true),
  terms_accepted: z.literal(true),
  preferences,
});

/** People paste codes with spaces and hyphens. */
export const typedCode = z
  .union([text.min(1), z.int().transform(String)])
  .transform((code) => code.replace(/[\s-]/g, '').toUpperCase());
export const codeSubmission = z.object({ code: typedCode });

export const openInvitations = z.object({ resources: z.array(z.object({ id, company_name: z.string() })) });
export type OpenInvitations = z.infer<typeof openInvitations>;

export const invitationWay = z.object({
  token: z.string().optional().describe('For `/auth/password/reset`.'),
  sign_on: z.string().optional().describe("In its place: the name of the account's single sign-on."),
});
export type InvitationWay = z.infer<typeof invitationWay>;

export const remindRequest = z.object({ email, return_to: returnPage });
export const resetRequest = confirmedPassword({ email, token: z.string().max(200) });
export const resetReply = success.extend({
  return_to: z.string().optional().describe('The page that the link was to lead back to, if it is still allowed.'),
});
export type ResetReply = z.infer<typeof resetReply>;

export const providerInPath = z.object({ provider: z.enum(PROVIDERS) });
export const providerStart = z.object({
  uuid: text.optional(),
  lng: text.optional(),
  return_to: z
    .url({ protocol: /^https?$/ })
    .max(LIMITS.urlLength)
    .optional()
    .describe("A widget's page."),
  challenge: z.string().length(43).optional().describe("With `return_to`: the S256 of the widget's verifier."),
  domain: text.optional().describe("The brand's domain on which the attempt began. The server adds it."),
});
export const signOnStart = providerStart.extend({
  invited: text.optional().describe('From an invitation: go on to the page that it names, and not to the console.'),
});
export const providerReturn = z.object({ code: z.string().max(2000) });
export const handoffRequest = z.object({ code: z.string().max(2000), verifier: z.string().max(200) });
