import { z } from 'zod';
import { CAMPAIGN_MODES, LONGEST_CAMPAIGN_PAUSE } from '../content.ts';
import { date, id, instant } from './basics.ts';
import { filed, filedFields } from './filed.ts';
import { hours } from './hours.ts';
import { givenItems, playlistItem } from './playlist.ts';
import { listQuery, targeting } from './section.ts';

const timing = z.object({
  start_date: date.describe("The first day, by each device's own calendar."),
  end_date: date.describe('The last day. Hours that begin on it run to their end.'),
  days: hours.shape.days.unwrap().nullable().describe('On which its hours begin. 1 is Monday, and null every day.'),
  start_time: hours.shape.start_time.unwrap().nullable().describe('HH:mm. Null, with `end_time`, is all day.'),
  end_time: hours.shape.end_time.unwrap().nullable().describe('One that is not after the start is on the next day.'),
  mode: z.enum(CAMPAIGN_MODES),
  every: z
    .int()
    .min(1)
    .max(LONGEST_CAMPAIGN_PAUSE)
    .describe('Items between its turns in a rotation, or minutes between its interruptions.'),
});
export type CampaignTiming = z.infer<typeof timing>;

const devices = targeting.nullable().describe('A selection also reaches the devices that come to match it later.');

export const campaign = filed.extend({
  items: z.array(playlistItem),
  devices,
  ...timing.shape,
  status: z
    .enum(['unpublished', 'scheduled', 'running', 'ended', 'stopped'])
    .describe('Of what is published, by the clocks of its screens.'),
  draft: z.boolean().describe('Whether it, or something that it uses, has changes that are not published.'),
  published: timing.nullable().describe('What its screens follow, or did until it ended.'),
  last_published: instant.nullable(),
  screens: z.int().describe("How many devices have it now. A group's member is told only of their own."),
});
export type Campaign = z.infer<typeof campaign>;

export const campaignChange = filedFields.extend({ items: givenItems, devices, ...timing.shape }).partial();
export type CampaignChange = z.infer<typeof campaignChange>;

export const campaignPublishQuery = z.object({
  version: z.coerce
    .number()
    .int()
    .optional()
    .describe('The one that is meant. If someone has saved since, the answer is 409.'),
});

export const campaignScreensQuery = listQuery.pick({ limit: true, offset: true }).extend({
  of: z.enum(['draft', 'published']).default('draft'),
});
export type CampaignScreensQuery = z.infer<typeof campaignScreensQuery>;

export const campaignScreens = z.object({
  resources: z
    .array(z.object({ id, name: z.string(), supported: z.boolean() }))
    .describe('First those whose player cannot play campaigns, then by name. Empty without `view_devices`.'),
  total: z.int(),
  unsupported: z.int(),
  groups: z.array(z.string()).describe("It stays within these groups' folders."),
});
export type CampaignScreens = z.infer<typeof campaignScreens>;
