import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id, name } from './basics.ts';

export const deviceField = z.object({
  id,
  key: z.string().describe("Its name in a device's `fields` and in `{device.key}`. It never changes."),
  name: z.string().describe('What people see.'),
});
export type DeviceField = z.infer<typeof deviceField>;

export const newDeviceField = z.object({
  name,
  key: z
    .string()
    .trim()
    .max(LIMITS.deviceFieldKeyLength)
    .refine((key) => /^[a-z][a-z0-9_]*$/.test(key), { params: { text: 'device_fields.errors.key' } })
    .describe('Small Latin letters, digits and `_`, beginning with a letter.'),
});

export const deviceFieldValue = z.string().trim().max(LIMITS.deviceFieldValueLength);

const users = z.object({
  count: z.int(),
  names: z.array(z.string()).describe('The first few that the caller may see.'),
});

export const deviceFieldUsage = z.object({
  devices: z.int().describe('Those that have a value, also in the trash.'),
  lists: z.int().describe("All users' saved lists that filter by it. They are deleted with it."),
  layouts: users,
  templates: users,
  media: users,
  campaigns: users.describe(
    'Those that filter by it. It cannot be deleted until they have ended, if they are published.',
  ),
  published: z.boolean().describe('Whether one of those campaigns is.'),
});
export type DeviceFieldUsage = z.infer<typeof deviceFieldUsage>;
