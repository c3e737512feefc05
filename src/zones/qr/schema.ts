import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { box } from '#contract/schemas/zone-parts.ts';
import { hasFieldInHost, isWebAddress } from '#domain/device-fields.ts';

export const schema = box.extend({
  kind: z.literal('qr'),
  text: z
    .string()
    .max(LIMITS.qrLength)
    .refine((text) => !(isWebAddress(text) && hasFieldInHost(text)), { params: { text: 'validation.field_in_host' } }),
});
