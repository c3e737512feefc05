import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id, instant } from './basics.ts';
import { tagReferences } from './section.ts';

const type = z.literal([1, 2]).describe('1 is trial, 2 is standard.');
const additional = z.array(z.literal('analytics')).max(1);
const end = z.iso.datetime({ offset: true }).nullable().describe('Null is never.');

export const license = z.object({
  id,
  key: z.string(),
  type,
  additional: z.array(z.string()),
  valid_until: instant.nullable(),
  status: z.literal([0, 1]).describe('1 is active, 0 is expired.'),
  tags: z.array(id),
  device_id: id.nullable(),
  device: z.object({ id, name: z.string() }).nullable(),
});
export type License = z.infer<typeof license>;

/** Only the server's owner sets these. */
export const licenseTerms = z.object({ type, additional, valid_until: end }).partial();
export type LicenseTerms = z.infer<typeof licenseTerms>;

export const licenseChange = licenseTerms.extend({ device_id: id.nullable(), tags: tagReferences }).partial();

export const licenseCount = z.object({ count: z.int().min(1).max(LIMITS.licensesAtOnce) });
export const licenseOrder = licenseCount.extend(licenseTerms.shape);
