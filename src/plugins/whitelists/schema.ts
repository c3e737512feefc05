import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import { idleSeconds } from '#contract/schemas/zone-parts.ts';
import { completedAddress } from '#domain/web-address.ts';

export const fields = z.object({
  home: z
    .string()
    .overwrite(completedAddress)
    .max(LIMITS.urlLength)
    .describe('The address that visitors start at. Its site is allowed.'),
  sites: z
    .array(z.string().max(LIMITS.emailLength))
    .max(LIMITS.sitesPerList)
    .describe('As `example.com` or `*.example.com`.'),
  idle_seconds: idleSeconds.describe('After this long a screen asks, and then goes home.'),
});
export type Fields = z.infer<typeof fields>;
export type SiteList = Filed & Fields;

export interface SiteListSource extends Omit<Fields, 'sites'> {
  /** The path of the document that frames the sites. It changes with what that allows. */
  wrapper: string;
}
