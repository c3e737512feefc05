import { z } from 'zod';
import { DEPENDENT_KINDS } from '../content.ts';
import { id, instant, name } from './basics.ts';
import { folderId, tagReferences } from './section.ts';

/** What every item that has an editor tells of itself. */
export const filed = z.object({
  id,
  name: z.string(),
  folder: folderId,
  tags: z.array(id),
  version: z.int().describe('Goes up with each save.'),
  created_at: instant,
  counts: z.record(z.string(), z.int()).optional().describe('In a list, the lengths of the fields that are `counted`.'),
});
export type Filed = z.infer<typeof filed>;

/** And what can be said of every such item when it is saved. */
export const filedFields = z.object({
  name,
  folder: folderId,
  tags: tagReferences,
  version: z.int().describe('The one that was edited. If someone has saved since, the answer is 409.'),
});
export type FiledChange = Partial<z.infer<typeof filedFields>>;

const user = z.object({
  section: z.enum(DEPENDENT_KINDS),
  id,
  name: z.string(),
  direct: z.boolean().describe('False if it uses the items only through something else.'),
  draft: z.boolean().describe('For a channel: it has changes that its screens have not been given.'),
});

export const usage = z.object({
  resources: z.array(user).describe('Those that the caller may see. Of other kinds than content, the first few.'),
  counts: z.partialRecord(z.enum(DEPENDENT_KINDS), z.int()).describe('How many of each kind the caller may see.'),
  hidden: z.boolean().describe('Whether there are more, which the caller may not see.'),
  plays: z.int().optional().describe('How often screens have played these media.'),
});
export type Usage = z.infer<typeof usage>;

export const folderUsage = usage.extend({
  contents: z.object({ items: z.int(), folders: z.int() }).describe('What lies in it, at any depth.'),
});
export type FolderUsage = z.infer<typeof folderUsage>;
