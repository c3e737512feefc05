import { z } from 'zod';
import { DOWNLOAD_PLATFORMS } from '../constants.ts';
import { LIMITS } from '../limits.ts';
import { email, instant, name, text, typedAddress } from './basics.ts';
import { lastDay } from './license.ts';

const links = z.array(z.strictObject({ label: name, url: typedAddress })).max(LIMITS.entriesPerCard);
const articles = z
  .array(
    z.strictObject({
      title: name,
      date: z.iso.date(),
      summary: z.string().trim().max(LIMITS.summaryLength).optional(),
      url: typedAddress.optional(),
    }),
  )
  .max(LIMITS.entriesPerCard);
const contact = z.strictObject({ email, phone: text, address: text, hours: text }).partial();
const downloads = z.partialRecord(z.enum(DOWNLOAD_PLATFORMS), typedAddress);

/** What a brand, or the server's operator, puts on the dashboard. */
export const cardContent = z
  .strictObject({ contact, help: links, social: links, downloads, releases: articles, news: articles })
  .partial();
export type CardContent = z.infer<typeof cardContent>;

/** Licences that end at the same instant are one entry, so that the reply stays small for any fleet. */
const licenseTerm = z.object({ valid_until: instant.nullable(), last_day: lastDay, count: z.int() });
export type LicenseTerm = z.infer<typeof licenseTerm>;

const concern = z.object({
  name: z.enum([
    'faulty_devices',
    'unlicensed_devices',
    'offline_devices',
    'ending_licenses',
    'failed_media',
    'ending_media',
    'pending_approvals',
    'draft_channels',
    'draft_campaigns',
  ]),
  count: z.int(),
  filter: z
    .string()
    .optional()
    .describe('Gives these items in the list that `name` ends with. Approvals take `status=pending`.'),
});
export type Concern = z.infer<typeof concern>;

export const dashboard = z.object({
  attention: z
    .array(concern)
    .describe('What needs attention among all that the caller may see, the most urgent first.'),
  server_warning: z
    .string()
    .optional()
    .describe("For the server's owner, calling through a proxy: the settings that the server lacks for that."),
  licenseCounts: z.object({
    active: z.array(licenseTerm),
    expiring: z.object({ expired: z.array(licenseTerm) }),
    unlicensed_devices: z.int().describe('Those without a valid licence. 0 without `view_devices`.'),
    required: z.boolean().describe("False for the server's owner, whose screens need none."),
  }),
  deviceCounts: z
    .object({ total_devices: z.int(), total_online: z.int(), total_offline: z.int() })
    .nullable()
    .describe('Null without `view_devices`.'),
  published: z.boolean().describe('Whether any channel of the account has been published.'),
  contact,
  links: z.object({ application_downloads: downloads, help: links, social: links }),
});
export type Dashboard = z.infer<typeof dashboard>;

export const news = z.object({ releases: articles, latest: articles });
export type News = z.infer<typeof news>;
