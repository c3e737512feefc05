import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { origin } from './basics.ts';

export const allowedOrigins = z.object({ origins: z.array(z.string()) });
export type AllowedOrigins = z.infer<typeof allowedOrigins>;

export const originsChange = z.strictObject({
  origins: z.array(z.string().max(LIMITS.urlLength).pipe(origin)).max(LIMITS.originsPerAccount),
});
