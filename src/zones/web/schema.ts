import { z } from 'zod';
import { typedAddress } from '#contract/schemas/basics.ts';
import { box } from '#contract/schemas/zone-parts.ts';

export const schema = box.extend({
  kind: z.literal('web'),
  url: typedAddress,
  refresh: z.int().min(0).max(1440).default(0).describe('Minutes between reloads. 0 is never.'),
});
