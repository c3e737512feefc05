import { z } from 'zod';
import { HEX_COLOUR } from '#domain/colour.ts';
import { hasFieldInHost } from '#domain/device-fields.ts';
import { knownTimezone } from '#domain/wall-clock.ts';
import { completedAddress } from '#domain/web-address.ts';
import { LANGUAGES } from '../constants.ts';
import { LIMITS } from '../limits.ts';

const MAX_ID = 2 ** 31 - 1;

export const id = z.int().min(1).max(MAX_ID);
export const idInPath = z.object({ id: z.coerce.number().pipe(id) });
export const text = z.string().trim().max(LIMITS.textLength);
export const name = text.min(1);
export const externalId = z
  .string()
  .min(1)
  .max(LIMITS.externalIdLength)
  .describe("The id in the reseller's own systems. Case matters.");
export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(LIMITS.emailLength)
  .pipe(z.email({ pattern: z.regexes.html5Email }));
export const instant = z.string().meta({ format: 'date-time' });
export const date = z.iso.date();
export const timezone = name.refine((zone) => knownTimezone(zone) !== undefined, {
  params: { text: 'validation.timezone' },
});
export const language = z.enum(LANGUAGES);
export const colour = z.string().regex(HEX_COLOUR);
export const webAddress = z.url({ protocol: /^https?$/ }).max(LIMITS.urlLength);
/** One that a person types or pastes for content, perhaps with no `https://`. */
export const typedAddress = z
  .string()
  .check(({ value: input, issues }) => {
    const maximum = LIMITS.embedCodeLength;
    if (input.trim().startsWith('<') && input.trim().length > maximum)
      issues.push({ code: 'too_big', origin: 'string', maximum, input });
    else if (!input.trim().startsWith('<') && hasFieldInHost(input))
      issues.push({ code: 'custom', input, params: { text: 'validation.field_in_host' } });
  })
  .overwrite(completedAddress)
  .meta({ format: 'uri', maxLength: LIMITS.embedCodeLength })
  .pipe(webAddress);

export const returnPage = webAddress
  .optional()
  .describe("The page to go on to once the mailed link is used. Its origin must be allowed for the user's account.");

/** Scheme, host and port, as browsers send them in `Origin`. */
export const origin = z
  .url({ protocol: /^https?$/, abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/` && !url.includes('*'), {
    params: { text: 'validation.origin' },
  })
  .transform((url) => new URL(url).origin);

export const success = z.object({ success: z.literal(true) });

export const failure = z.object({
  success: z.literal(false),
  code: z.string().describe('Names the cause for programs.'),
  message: z.string().describe('Names the cause for people, in the language of `Accept-Language`.'),
  errors: z.record(z.string(), z.array(z.string())).optional().describe('Messages by field.'),
});
export type Failure = z.infer<typeof failure>;
