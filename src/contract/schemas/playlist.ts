import { z } from 'zod';
import { DAY, SECOND } from '../constants.ts';
import { TRANSITIONS } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { id } from './basics.ts';
import { filed, filedFields } from './filed.ts';
import { bothTimesOrNeither, hours } from './hours.ts';

export const playlistItem = z.object({
  media_id: id.nullable().default(null),
  playlist_id: id.nullable().default(null),
  layout_id: id.optional().describe('In place of those two: a layout that fills the zone.'),
  ...hours.shape,
  duration: z
    .number()
    .min(1)
    .max(DAY / SECOND)
    .nullable()
    .default(null)
    .describe("In seconds; of each page of a PDF. Null is a video's own length, and 10 for the rest."),
  transition: z.enum(TRANSITIONS).default('fade').describe('How it comes in.'),
});
export type PlaylistItem = z.infer<typeof playlistItem>;

export const playlist = filed.extend({ shuffle: z.boolean(), items: z.array(playlistItem) });
export type Playlist = z.infer<typeof playlist>;

const givenItem = playlistItem
  .refine(({ media_id, playlist_id, layout_id }) => [media_id, playlist_id, layout_id].filter(Boolean).length === 1, {
    params: { text: 'validation.one_kind_of_item' },
  })
  .check(bothTimesOrNeither);

/** Items as a request gives them. */
export const givenItems = z.array(givenItem).max(LIMITS.itemsPerPlaylist);

export const playlistChange = filedFields.extend({ shuffle: z.boolean(), items: givenItems }).partial();
export type PlaylistChange = z.infer<typeof playlistChange>;
