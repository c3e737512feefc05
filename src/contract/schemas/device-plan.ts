import { z } from 'zod';
import { snapshot } from './review.ts';
import { manifest } from './screen.ts';

/** What decides what one screen shows, as its manifest has it. */
export const devicePlan = manifest
  .pick({
    licensed: true,
    timezone: true,
    on_off_timer: true,
    timer_received_at: true,
    media_tag_rules: true,
    publication: true,
    takeovers: true,
    campaigns: true,
  })
  .extend({
    withheld: z.boolean().describe('Whether takeovers or campaigns are left out, because the caller may not see them.'),
    snapshots: z.record(z.string(), snapshot).describe('For each `digest` that the rest names.'),
  });
export type DevicePlan = z.infer<typeof devicePlan>;

export const devicePlanQuery = z.object({
  without: z.literal('channel').optional().describe("Leaves the channel's publication out of `snapshots`."),
});
