import { z } from 'zod';
import { id, instant } from './basics.ts';

export const license = z.object({
  id,
  key: z.string(),
  type: z.literal([1, 2]).describe('1 is trial, 2 is standard.'),
  additional: z.array(z.string()),
  valid_until: instant.nullable(),
  status: z.literal([0, 1]).describe('1 is active, 0 is expired.'),
  device_id: id.nullable(),
  device: z.object({ id, name: z.string() }).nullable(),
});
export type License = z.infer<typeof license>;
