import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id, instant } from './basics.ts';
import { folderId } from './section.ts';

export const newUpload = z.object({
  name: z.string().min(1).max(LIMITS.urlLength).describe("The file's."),
  size: z.int().min(1).describe('In bytes.'),
  folder: folderId.optional(),
  replacing: id.optional().describe('The media item whose file it replaces.'),
  fingerprint: z
    .string()
    .max(LIMITS.textLength)
    .optional()
    .describe(
      "Such as the file's time of change. If the user has an unfinished upload of the same file, that is the answer.",
    ),
});
export type NewUpload = z.infer<typeof newUpload>;

export const resumableUpload = z.object({
  id,
  size: z.int(),
  offset: z.int().describe('How many bytes the server holds. The next piece begins here.'),
  expires_at: instant,
});
export type ResumableUpload = z.infer<typeof resumableUpload>;

export const pieceQuery = z.object({ offset: z.coerce.number().int().min(0).max(LIMITS.mediaBytes) });
