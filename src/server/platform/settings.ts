import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { cardContent } from '#contract/schemas/dashboard.ts';
import { causeOf, StartError } from './start-error.ts';

const origin = z
  .url({ protocol: /^https?$/, abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/` && !url.includes('*'))
  .transform((url) => new URL(url).origin);

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const jsonFile = z.string().transform((path, context): unknown => {
  try {
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    context.addIssue({ code: 'custom', message: causeOf(error) });
    return z.NEVER;
  }
});

/** Each description completes the sentence "NAME must be …". */
const environment = z.object({
  PUBLIC_URL: origin.optional().describe('an http(s) address with no path, such as https://signage.example.com'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional()
    .describe('a PostgreSQL address, such as postgres://user:password@localhost/placard'),
  EMBED_ORIGINS: list
    .pipe(z.array(origin))
    .default([])
    .describe('origins with no path, separated by commas, such as https://portal.example.com'),
  SECRET_KEY: z.string().min(32).optional().describe('at least 32 random characters'),
  DASHBOARD_FILE: jsonFile.pipe(cardContent).default({}).describe("the path of a JSON file with the cards' content"),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('one of debug, info, warn, error and silent'),
});

export type Settings = z.infer<typeof environment>;

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const result = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (result.success) return result.data;

  // The value stays out of the message, because it may hold a password.
  const [issue] = result.error.issues as [z.core.$ZodIssue];
  const [name, ...inner] = issue.path as [keyof Settings, ...PropertyKey[]];
  const detail = name === 'DASHBOARD_FILE' ? ` (${[inner.join('.'), issue.message].filter(Boolean).join(': ')})` : '';
  throw new StartError(`${name} must be ${environment.shape[name].description}${detail}.`);
}
