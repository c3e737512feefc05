import { z } from 'zod';
import { LINK_FAULTS } from '#domain/embed-links.ts';
import { MEDIA_KINDS, MEDIA_STATUSES } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { date, id, typedAddress } from './basics.ts';
import { filed, filedFields } from './filed.ts';
import { folderId, targeting, taskQuery } from './section.ts';

const pageFault = z
  .enum(['refuses_frames', ...LINK_FAULTS])
  .describe("Why screens skip a web page: its site refuses frames, or it is that site's link to nothing that plays.");
export type PageFault = z.infer<typeof pageFault>;

export const media = filed.extend({
  kind: z.enum(MEDIA_KINDS),
  status: z.enum(MEDIA_STATUSES).describe('While a replacement is `converting`, the other fields are of the old file.'),
  progress: z.int().nullable().describe('Of the conversion, in percent.'),
  failure: z
    .string()
    .nullable()
    .describe('Why the last upload came to nothing. If it was a replacement, the item is `ready` with its old file.'),
  file_name: z.string().nullable(),
  has_original: z.boolean().describe('`GET /media/{id}/original` gives the file as it was uploaded.'),
  url: z.string().nullable().describe('Of a web page.'),
  page_fault: pageFault.nullable(),
  size: z.int().describe('In bytes, as uploaded.'),
  width: z.int().nullable(),
  height: z.int().nullable(),
  duration: z.number().nullable().describe('Of a video, in seconds.'),
  pages: z.int().nullable(),
  thumbnail: z.string().nullable().describe('A signed path on this server, which works for 30 minutes or more.'),
  valid_from: z.string().nullable().describe("The first day on which it plays, by the screen's own calendar."),
  valid_until: z.string().nullable().describe('The last.'),
});
export type Media = z.infer<typeof media>;

export const mediaChange = filedFields
  .extend({ url: typedAddress.nullable(), valid_from: date.nullable(), valid_until: date.nullable() })
  .partial();
export type MediaChange = z.infer<typeof mediaChange>;

export const newWebPage = mediaChange.extend({ name: filedFields.shape.name, url: typedAddress });

const side = z.coerce.number().int().min(1).max(LIMITS.layoutSide).optional();

/** What the uploader says of a video stands until the server has read it. */
export const uploadQuery = taskQuery.extend({
  folder: z.coerce.number().pipe(folderId).optional(),
  duration: z.coerce.number().positive().optional(),
  width: side,
  height: side,
});
export type UploadQuery = z.infer<typeof uploadQuery>;

export const pageQuestion = z.object({ url: typedAddress });
export const pageCheck = z.object({
  page_fault: pageFault.nullable(),
  play_anyway: z.boolean().describe('It refuses this server a frame, but a user has said that screens get one.'),
});
export const pageChoice = pageQuestion.extend({ play_anyway: z.boolean() });
export type PageCheck = z.infer<typeof pageCheck>;

export const framingVerdict = z.object({
  site: z.string().describe('Where the address led.'),
  refused_by: z.enum(['X-Frame-Options', 'frame-ancestors']).nullable(),
});
export type FramingVerdict = z.infer<typeof framingVerdict>;

export const showOnScreens = z.object({ devices: targeting });

export const showQuestion = targeting.extend(showOnScreens.shape);

export const showCheck = z.object({
  count: z.int().describe('How many of the screens would show the media.'),
  left_alone: z
    .array(z.object({ id, name: z.string(), cause: z.enum(['tag_rules', 'validity', 'page']) }))
    .describe('Those that may play none of them today. They keep their channel.'),
  converting: z.boolean().describe('The screens would switch only when the media have been converted.'),
});
export type ShowCheck = z.infer<typeof showCheck>;
