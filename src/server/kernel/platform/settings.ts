import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { email, origin, webAddress } from '#contract/schemas/basics.ts';
import { cardContent } from '#contract/schemas/dashboard.ts';
import { sheetFormat } from '#contract/schemas/sheet.ts';
import { causeOf, StartError } from './start-error.ts';

const address = webAddress.optional().describe('an http(s) address');
const secret = z.string().optional();
const issuer = (fallback: string) =>
  webAddress
    .refine((url) => /^(https:|http:\/\/(localhost|127\.0\.0\.1)[:/])/.test(url))
    .default(fallback)
    .describe('an https address');

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const range = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).refine((entry) => !entry.endsWith('/0'));

const ranges = list
  .pipe(z.array(range))
  .default([])
  .describe('IP addresses or ranges separated by commas, such as 127.0.0.1,10.0.0.0/8');

const addressWithPort = z.templateLiteral([z.ipv4(), ':', z.int()]).refine((entry) => URL.canParse(`http://${entry}`));

const fetchRanges = list
  .pipe(z.array(range.or(addressWithPort)))
  .default([])
  .describe(
    'IP addresses, ranges or IPv4 addresses with a port, separated by commas, such as 10.0.0.0/8,127.0.0.1:3000',
  );

const days = (fallback: number) =>
  z.coerce.number().int().min(0).max(36_500).default(fallback).describe('a whole number of days, or 0 for ever');

const megabytes = (fallback: number) =>
  z.coerce.number().int().min(0).max(10_000_000).default(fallback).describe('a whole number of megabytes');

const program = (name: string) =>
  z
    .string()
    .refine((path) => path === 'none' || existsSync(path))
    .optional()
    .describe(`the path of the program ${name}, or none`);

const jsonFile = z.string().transform((path, context): unknown => {
  try {
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    context.addIssue({ code: 'custom', message: causeOf(error) });
    return z.NEVER;
  }
});

/** Each description completes the sentence "NAME must be …". */
export const environment = z.object({
  PUBLIC_URL: origin.optional().describe('an http(s) address with no path, such as https://signage.example.com'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional()
    .describe('a PostgreSQL address, such as postgres://user:password@localhost/placard'),
  S3_URL: z
    .url({ protocol: /^https?$/, abort: true })
    .refine((url) => new URL(url).password !== '')
    .optional()
    .describe('a bucket with its key, such as https://KEY:SECRET@s3.example.com/bucket?region=eu-west-1'),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/)
    .optional()
    .describe('at least 16 random characters'),
  DISK_RESERVE_MB: megabytes(512),
  TRIAL_STORAGE_MB: megabytes(500),
  KEEP_PLAYS_DAYS: days(400),
  KEEP_SCREENSHOTS_DAYS: days(30),
  KEEP_LOGS_DAYS: days(30),
  KEEP_AUDIT_DAYS: days(0),
  EMBED_ORIGINS: list
    .pipe(z.array(origin))
    .default([])
    .describe('origins with no path, separated by commas, such as https://portal.example.com'),
  TRUSTED_PROXIES: ranges,
  FETCH_ALLOWED_RANGES: fetchRanges,
  SECRET_KEY: z.string().min(32).optional().describe('at least 32 random characters'),
  GEOCODING_URL: address,
  GEOCODING_KEY: secret,
  MAP_TILES_URL: z
    .string()
    .regex(/^https?:\/\/[a-z\d.-]+(:\d+)?\/\S*$/i)
    .refine((url) => URL.canParse(url) && ['{z}', '{x}', '{y}'].every((part) => url.includes(part)))
    .optional()
    .describe(
      'an http(s) address with {z}, {x} and {y} after its host, such as https://tiles.example.com/{z}/{x}/{y}.png',
    ),
  MAP_TILES_CREDIT: z.string().optional(),
  // It has no default here, so that only `placard serve` ever calls the real service.
  WEATHER_URL: webAddress.or(z.literal('none')).optional().describe('an http(s) address, or none'),
  WEATHER_CONTACT: z
    .string()
    .regex(/^[!-~]{4,200}$/)
    .optional()
    .describe('an email address or a web address, in ASCII'),
  IMPORT_FORMATS: list
    .pipe(z.array(sheetFormat).min(1))
    .default(sheetFormat.options)
    .describe('some of xls, xlsx and csv, separated by commas'),
  FFMPEG_PATH: program('ffmpeg'),
  LIBREOFFICE_PATH: program('soffice'),
  DASHBOARD_FILE: jsonFile.pipe(cardContent).default({}).describe("the path of a JSON file with the cards' content"),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/ })
    .optional()
    .describe('an SMTP address, such as smtps://user:password@mail.example.com'),
  MAIL_FROM: email.optional().describe('a plain email address, such as no-reply@example.com'),
  OPEN_REGISTRATION: z.stringbool().default(true).describe('true or false'),
  REFUSED_EMAIL_DOMAINS: list
    .pipe(z.array(z.string().toLowerCase().pipe(z.hostname())))
    .default([])
    .describe('domains separated by commas, such as gmail.com,example.org'),
  TERMS_URL: address,
  PRIVACY_URL: address,
  RECAPTCHA_SITE_KEY: secret,
  RECAPTCHA_SECRET_KEY: secret,
  RECAPTCHA_URL: origin.default('https://www.google.com').describe('an origin, such as https://www.recaptcha.net'),
  GOOGLE_CLIENT_ID: secret,
  GOOGLE_CLIENT_SECRET: secret,
  GOOGLE_ISSUER: issuer('https://accounts.google.com'),
  MICROSOFT_CLIENT_ID: secret,
  MICROSOFT_CLIENT_SECRET: secret,
  MICROSOFT_ISSUER: issuer('https://login.microsoftonline.com/common/v2.0'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('one of debug, info, warn, error and silent'),
});

export type Settings = z.infer<typeof environment>;

const PAIRS: [keyof Settings, keyof Settings][] = [
  ['RECAPTCHA_SITE_KEY', 'RECAPTCHA_SECRET_KEY'],
  ['MAP_TILES_URL', 'MAP_TILES_CREDIT'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['MICROSOFT_CLIENT_ID', 'MICROSOFT_CLIENT_SECRET'],
];

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const broken = PAIRS.find(([one, other]) => !variables[one] !== !variables[other]);
  if (broken) throw new StartError(`${broken.join(' and ')} must be set together.`);
  const result = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (result.success) return result.data;

  // The value stays out of the message, because it may hold a password.
  const [issue] = result.error.issues as [z.core.$ZodIssue];
  const [name, ...inner] = issue.path as [keyof Settings, ...PropertyKey[]];
  const detail = name === 'DASHBOARD_FILE' ? ` (${[inner.join('.'), issue.message].filter(Boolean).join(': ')})` : '';
  throw new StartError(`${name} must be ${environment.shape[name].description}${detail}.`);
}
