import { z } from 'zod';

export const branding = z.object({
  uuid: z.string(),
  product_name: z.string(),
  logo: z.string().nullable().describe('A path on this server.'),
  primary_colour: z.string().nullable(),
  secondary_colour: z.string().nullable(),
  tertiary_colour: z.string().nullable(),
});
export type Branding = z.infer<typeof branding>;
