import { z } from 'zod';
import { TAKEOVER_DESIGNS } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { id, instant, name } from './basics.ts';
import { listQuery, targeting } from './section.ts';

const text = z.string().trim().min(1).max(LIMITS.takeoverTextLength);
const design = z.enum(TAKEOVER_DESIGNS);

export const takeoverRequest = z.object({
  devices: targeting.describe(
    'A selection stands for the devices that it holds now. With no `folder`, it reaches into all folders.',
  ),
  text: text.optional(),
  design: design.optional().describe('How `text` is drawn; by default `notice`.'),
  media_id: id.optional().describe('In place of `text`.'),
  layout_id: id.optional().describe('In place of `text`.'),
  until: z.iso.datetime({ offset: true }),
});
export type TakeoverRequest = z.infer<typeof takeoverRequest>;

export const takeover = z.object({
  id,
  name: z.string().describe('Its text, or the name that its media item or layout had.'),
  text: z.string().nullable(),
  design: design.nullable(),
  media_id: id.nullable(),
  layout_id: id.nullable(),
  user_name: z.string().describe('Who sent it.'),
  started_at: instant,
  until: instant,
  ended_at: instant.nullable().describe('Null while it runs.'),
  screens: z.int().describe("How many devices it is for. A group's member is told only of their own."),
  received: z.int().describe('How many of those hold it, or did when it ended.'),
  may_end: z.boolean().describe('Whether it runs, and the caller may end it.'),
});
export type Takeover = z.infer<typeof takeover>;

export const pageQuery = listQuery.pick({ limit: true, offset: true });
export type PageQuery = z.infer<typeof pageQuery>;

export const takeoversQuery = pageQuery.extend({
  limit: listQuery.shape.limit.unwrap().default(20),
  status: z.enum(['running', 'ended']).optional(),
});
export type TakeoversQuery = z.infer<typeof takeoversQuery>;

export const missingScreen = z.object({
  id,
  name: z.string(),
  last_connected: instant.nullable(),
  reason: z
    .enum(['unsupported', 'offline', 'storage_full', 'download_failed', 'pending'])
    .describe(
      'Its player cannot show takeovers; it is offline; it cannot store or fetch files; or it has not confirmed this one yet.',
    ),
});
export type MissingScreen = z.infer<typeof missingScreen>;

export const takeoverMessage = z.object({ id, name: z.string(), text: z.string(), design });
export type TakeoverMessage = z.infer<typeof takeoverMessage>;

export const takeoverMessageChange = z.object({ name, text, design }).partial();
export const takeoverMessageCreation = takeoverMessageChange.required({ name: true, text: true });
