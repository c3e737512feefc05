import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { PLUGINS, type PluginName } from '../plugins.ts';
import { id, instant } from './basics.ts';
import { canvas } from './layout.ts';
import { media } from './media.ts';
import { playlist, playlistItem } from './playlist.ts';
import { rules } from './schedule.ts';

export const fileHash = z
  .string()
  .regex(/^[0-9a-f]{64}$/)
  .describe('SHA-256, in hex.');

export const storedFile = z.object({ hash: fileHash, size: z.int(), type: z.string() });
export type StoredFile = z.infer<typeof storedFile>;

const mediaFile = storedFile.extend({
  larger: storedFile
    .optional()
    .describe('The same video at up to 2160p, which a screen of 1440p or more may play in its place.'),
});

const playable = media
  .pick({
    id: true,
    name: true,
    kind: true,
    url: true,
    duration: true,
    tags: true,
    valid_from: true,
    valid_until: true,
  })
  .extend({ files: z.array(mediaFile).describe('One; an image for each page of a PDF; none for a web page.') });
export type Playable = z.infer<typeof playable>;

/** Some items with all that they use. What has been deleted is missing, and is skipped in playing. */
const content = z.object({
  layouts: z.array(canvas.extend({ id, name: z.string() })),
  playlists: z.array(playlist.pick({ id: true, name: true, shuffle: true, items: true })),
  media: z.array(playable),
  fonts: z.array(storedFile.extend({ id })).optional().describe('Left out when no zone has an uploaded font.'),
  skipped_pages: z
    .array(z.string())
    .optional()
    .describe('The addresses of web pages that cannot be shown. Left out when there are none.'),
});
export type Content = z.infer<typeof content>;

/** A channel as it was when it was published: all that a screen needs in order to follow it offline. */
export const publication = rules.extend(content.shape).extend({
  items: z.array(playlistItem).optional().describe('Only of a campaign or a takeover, whose rules are empty.'),
  origins: z
    .record(z.string(), z.int())
    .optional()
    .describe('When each of `playlists/{id}`, `media/{id}` and `tickers/{text}` began, in milliseconds since 1970.'),
});
export type Publication = z.infer<typeof publication>;

/** Names one press of Publish. */
export const edition = z.object({ channel_id: id, published_at: instant });

const ids = z
  .string()
  .transform((list) => list.split(',').filter(Boolean).map(Number))
  .pipe(z.array(id).max(LIMITS.pageSize.max))
  .optional()
  .describe('Ids, separated by commas.');
export const previewQuery = z.object({
  layouts: ids,
  playlists: ids,
  media: ids,
  fonts: ids,
  ...(Object.fromEntries(PLUGINS.map((plugin) => [plugin, ids])) as Record<PluginName, typeof ids>),
});

/** What screens get of a plugin's item. The rest of it is the plugin's own. */
const source = z.looseObject({ id, name: z.string() });
export type Source = { id: number; name: string };

export const preview = content.extend({
  sources: z.record(z.string(), source as z.ZodType<Source>).describe('By `{plugin}/{id}`.'),
  urls: z.record(z.string(), z.string()).describe('A signed path on this server for the hash of each file.'),
  thumbnails: z.record(z.string(), z.string()).describe('The same, for the id of each media item that has one.'),
  statuses: z.record(z.string(), media.shape.status).optional().describe('For the id of each that is not `ready`.'),
});
export type Preview = z.infer<typeof preview>;

const play = z.object({
  zone: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .describe("Its place in the layout's list. The zones of a layout within a playlist have higher numbers."),
  started_at: z.int().min(0).describe('In milliseconds since 1970. With `zone`, it tells one play from another.'),
  duration: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .describe('In milliseconds.'),
  media_id: id,
  media_name: z.string().max(LIMITS.textLength),
  layout_id: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .describe('0 for a takeover or a campaign that fills the screen with no layout.'),
  layout_name: z.string().max(LIMITS.textLength),
  campaign_id: id.optional().describe('The campaign that brought it on.'),
});
export type Play = z.infer<typeof play>;

export const plays = z.object({ plays: z.array(play).max(LIMITS.playsPerRequest) });
