import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { PLUGINS } from '../plugins.ts';
import { id, idInPath, instant } from './basics.ts';
import { preview, publication } from './publication.ts';

/** A frozen channel, with all that the stage needs to draw it. */
export const snapshot = preview.pick({ sources: true, urls: true }).extend({ publication });
export type Snapshot = z.infer<typeof snapshot>;

const change = z.object({
  section: z.enum(['channels', 'layouts', 'playlists', 'media', 'fonts', ...PLUGINS]),
  id,
  name: z.string(),
  change: z.enum(['added', 'changed', 'removed']).describe('Seen from the screens.'),
  by: z.string().nullable().describe('Those who have edited it since, the latest first, with commas between them.'),
});
export type Change = z.infer<typeof change>;

const warning = z.object({
  kind: z.enum([
    'no_layout',
    'nothing_to_play',
    'tag_rules',
    'empty_zone',
    'deleted_content',
    'empty_playlist',
    'expired_media',
    'failed_media',
    'converting_media',
    'skipped_page',
    'old_players',
  ]),
  name: z.string().describe("Of the layout, playlist or media item, or a page's address."),
  devices: z
    .int()
    .optional()
    .describe(
      'With `tag_rules`: how many may play nothing of the layout. With `old_players`: how many lack a feature that the items use.',
    ),
});
export type Warning = z.infer<typeof warning>;

const token = z.string().max(LIMITS.textLength);

export const review = z.object({
  resources: z.array(change),
  token: token.describe('Stands for all that a publish would give the screens now.'),
  screens: z.object({
    count: z.int(),
    resources: z.array(z.object({ id, name: z.string() })).describe('The first few that the caller may see.'),
  }),
  warnings: z.array(warning),
  before: snapshot.nullable().optional().describe('What is on the screens. Null if it was never published.'),
  after: snapshot.optional().describe('Both need `publish_channels`, or the right to view all content.'),
});
export type Review = z.infer<typeof review>;

export const reviewSummary = z.object({
  id,
  name: z.string(),
  refusal: z.enum(['layout_deleted', 'media_failed']).nullable().describe('Why it cannot be published.'),
  token: token.nullable(),
  resources: z.array(change).describe('The first few.'),
  counts: z.object({ changes: z.int(), screens: z.int(), warnings: z.int() }),
});
export type ReviewSummary = z.infer<typeof reviewSummary>;

export const reviewedQuery = z.object({
  reviewed: token.optional().describe("A review's `token`. If anything has changed since, 409 `review_outdated`."),
});
export const reviewedTokens = z.object({ tokens: z.array(token).max(LIMITS.pageSize.max) });

export const revision = z.object({
  id,
  published_at: instant,
  user_name: z.string().nullable().describe('Null where it is not known, or the user has been deleted.'),
  live: z.boolean().describe('It is the one that the screens get.'),
  restored_from: instant.nullable().describe('When the revision that it brought back was published.'),
  size: z.int().describe('The bytes of the files that only it holds, which dropping it frees.'),
});
export type Revision = z.infer<typeof revision>;

export const revisionInPath = idInPath.extend({ revision: idInPath.shape.id });
