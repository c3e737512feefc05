import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { colour, name, typedAddress } from './basics.ts';
import { cardContent } from './dashboard.ts';

/** The public part of a brand. */
export const branding = z.object({
  uuid: z.string(),
  product_name: z.string(),
  logo: z.string().nullable().describe('A path on this server.'),
  favicon: z.string().nullable().describe('A path on this server.'),
  primary_colour: z.string().nullable(),
  secondary_colour: z.string().nullable(),
  tertiary_colour: z.string().nullable(),
});
export type Branding = z.infer<typeof branding>;

const image = z
  .string()
  .max(2 * LIMITS.brandImageBytes)
  .nullable()
  .describe('A base64 `data:` URL of a PNG, JPEG, WebP, GIF or SVG. The path that the brand already has keeps it.');

const settings = z.object({
  mail_sender_name: name.nullable(),
  terms_url: typedAddress.nullable(),
  privacy_url: typedAddress.nullable(),
  cards: cardContent,
  open_signup: z.boolean().describe('Whether strangers may open a trial under this brand.'),
});

const brand = branding.extend(settings.shape);
export type BrandResource = z.infer<typeof brand>;

export const brandReply = z.object({
  resource: brand.nullable().describe("The account's own brand."),
  applied: branding.nullable().describe('That brand, or else the one that the account inherits.'),
  open_signup: z.boolean().describe('As in the brand. An account has this choice before it has a brand.'),
});
export type BrandReply = z.infer<typeof brandReply>;

/** A field that is left out stays as it is. */
export const brandChange = z
  .object({
    uuid: z.string().describe('Ignored.'),
    product_name: name,
    logo: image,
    favicon: image,
    primary_colour: colour.nullable(),
    secondary_colour: colour.nullable(),
    tertiary_colour: colour.nullable(),
    ...settings.shape,
  })
  .partial();
export type BrandChange = z.infer<typeof brandChange>;
