import { z } from 'zod';
import { CODE_LENGTH } from '../constants.ts';
import { LIMITS } from '../limits.ts';
import { id, instant, name, success } from './basics.ts';

export const deviceStatus = z.enum(['online', 'offline']);

export const device = z.object({
  id,
  unique_key: z.string().describe('The code that the device was registered with.'),
  embedid: z.string().describe('A stable public id.'),
  name: z.string(),
  status: deviceStatus,
  last_connected: instant.nullable(),
  registered_on: instant,
  license: z.object({ id, key: z.string() }).nullable(),
  platform: z.string(),
  width: z.int(),
  height: z.int(),
  timezone: z.string(),
  supportedFeatures: z.array(z.string()),
});
export type Device = z.infer<typeof device>;

export const pairingCode = z.string().trim().toUpperCase().length(CODE_LENGTH);

export const registerRequest = z.object({
  type: z.literal('codes'),
  codes: z.array(pairingCode).min(1).max(LIMITS.codesPerRequest),
});
export const registerReply = success.extend({ resources: z.array(device) });

export const devicePatch = z.strictObject({ id, name: name.optional() });
export type DevicePatch = z.infer<typeof devicePatch>;
