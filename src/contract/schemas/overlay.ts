import { z } from 'zod';
import { CAMPAIGN_MODES, TAKEOVER_DESIGNS } from '../content.ts';
import { date, id, instant } from './basics.ts';
import { hours } from './hours.ts';
import { fileHash } from './publication.ts';

// What a screen plays over or within its channel, as its manifest gives it.

const digest = fileHash.describe('Of the publication that holds its `items`.');

export const screenTakeover = z.object({
  id,
  started_at: instant,
  until: instant,
  text: z.string().optional(),
  design: z.enum(TAKEOVER_DESIGNS).optional().describe('How `text` is drawn.'),
  digest: digest.optional().describe('In place of `text`: of the publication whose one item it shows.'),
});
export type ScreenTakeover = z.infer<typeof screenTakeover>;

export const screenCampaign = hours.extend({
  id,
  name: z.string(),
  start_date: date,
  end_date: date.describe('The last day.'),
  mode: z.enum(CAMPAIGN_MODES),
  every: z.int().min(1).describe('Items between its turns in a rotation, or minutes between its interruptions.'),
  digest,
});
export type ScreenCampaign = z.infer<typeof screenCampaign>;
