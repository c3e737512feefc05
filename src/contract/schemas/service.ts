import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { POLL_MINUTES, SERVICE_TYPES } from '../services.ts';
import { id, instant, name, text, typedAddress, webAddress } from './basics.ts';
import { encoding } from './sheet.ts';

const secret = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.secretLength)
  .regex(/^[^\p{Cc}]*$/u)
  .optional()
  .describe('Never sent back. Left out, it stays, unless it would go to another server than before.');

const authorisation = z.discriminatedUnion('type', [
  z.object({ type: z.literal('none') }),
  z.object({ type: z.literal('basic'), user: text, secret }),
  z.object({ type: z.literal('bearer'), secret }),
  z.object({ type: z.literal('header'), header: name.regex(/^[\w-]+$/), secret }),
  z.object({ type: z.literal('oauth2'), token_url: webAddress, client_id: name, scope: text.default(''), secret }),
]);
export type Authorisation = z.infer<typeof authorisation>;

const poll_minutes = z.int().min(POLL_MINUTES.min).max(POLL_MINUTES.max);

export const service = z.object({
  id,
  name: z.string(),
  type: z.enum(SERVICE_TYPES),
  host: z.string().describe('The rest of its address may be a secret, and is never sent back.'),
  poll_minutes,
  encoding: z.string().nullable().describe('Null goes by what the answer declares, or else UTF-8.'),
  authorisation,
  read_only: z.boolean().describe('Whether it is only read. An ad account is also told what was played.'),
  status: z.enum(['waiting', 'working', 'failing']),
  fault: z
    .object({
      text: z.string().describe('The key of a text.'),
      values: z.record(z.string(), z.string().or(z.number())),
      since: instant,
    })
    .nullable(),
  data_last_updated: instant.nullable(),
  last_authorise_request: instant.nullable(),
  last_authorise_success: instant.nullable(),
  session_expiry: instant.nullable().describe('Of the token that OAuth 2.0 gave.'),
});
export type Service = z.infer<typeof service>;

/** Calendars are often given as `webcal://`. */
const url = z
  .string()
  .trim()
  .overwrite((address) => address.replace(/^webcals?:/i, 'https:'))
  .meta({ format: 'uri' })
  .pipe(typedAddress);

export const serviceChange = z
  .object({ name, url, poll_minutes, encoding: encoding.nullable(), authorisation })
  .partial();
export type ServiceChange = z.infer<typeof serviceChange>;

export const newService = serviceChange.required({ name: true, url: true }).extend({ type: service.shape.type });
export type NewService = z.infer<typeof newService>;
