import { z } from 'zod';

export const storageUse = z.object({
  used: z.int().describe("In bytes. A reseller's includes that of all accounts below it."),
  quota: z.int().nullable().describe("In bytes. Null for none of its own; its reseller's still binds it."),
  trial: z.boolean().describe('Whether the quota ends with the first standard licence.'),
});
export type StorageUse = z.infer<typeof storageUse>;

export const storageParts = z
  .object({
    media: z.int().describe('With their originals, renditions and thumbnails.'),
    fonts: z.int(),
    uploads: z.int().describe('Those that are unfinished, or being converted.'),
    templates: z.int().describe('Held by shared templates, and by no media item in the library.'),
    trash: z.int(),
    published: z.int().describe('Replaced or deleted, and still held by publications.'),
    revisions: z.int().describe('Replaced or deleted, and held only by earlier revisions of channels.'),
    customers: z.int(),
  })
  .describe('In bytes. Each file counts once, in the first of these that holds it.');
export type StorageParts = z.infer<typeof storageParts>;
