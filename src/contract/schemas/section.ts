import { z } from 'zod';
import { COLUMN_WIDTH } from '../constants.ts';
import { LIMITS } from '../limits.ts';
import { PLUGINS } from '../plugins.ts';
import { colour, id, instant, name, text } from './basics.ts';

export const sectionName = z.enum([
  'devices',
  'media',
  'playlists',
  'layouts',
  'templates',
  'fonts',
  'accountTags',
  'channels',
  'campaigns',
  'takeoverMessages',
  ...PLUGINS,
  'services',
  'webhooks',
  'licenses',
  'users',
  'roles',
  'groups',
  'alerts',
  'customerDevices',
  'childAccounts',
  'audit',
]);
export type SectionName = z.infer<typeof sectionName>;

/** What a "changed" message can be about. */
export const subject = z.enum([
  ...sectionName.options,
  'licenseCounts',
  'deviceFields',
  'approvals',
  'folders',
  'tags',
  'lists',
  'commands',
  'takeovers',
  'notifications',
  'brandDomains',
  'tokens',
  'storage',
]);
export type Subject = z.infer<typeof subject>;

/** 0 is the root. */
export const folderId = id.or(z.literal(0));

/** Which items of a section are meant: with a search or filter, the matches in the folder and below it. */
const scope = z.object({
  filter: z.string().max(LIMITS.filterLength).optional(),
  search: text.optional(),
  folder: z.coerce.number().int().min(0).optional().describe('An unknown id means the root.'),
});
export type Scope = z.infer<typeof scope>;

export const listQuery = scope.extend({
  sort: text.optional().describe("By default the user's saved order, or else `id`, descending."),
  direction: z.enum(['asc', 'desc']).optional(),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize.max).default(LIMITS.pageSize.default),
  offset: z.coerce.number().int().min(0).default(0),
});
export type ListQuery = z.infer<typeof listQuery>;

export const countedListQuery = listQuery.extend({
  counted: text
    .transform((list) => list.split(','))
    .optional()
    .describe('Fields that are arrays, with commas between them. Each comes empty, with its length in `counts`.'),
});

export const idsQuery = scope.extend({
  among: z
    .string()
    .transform((list) => list.split(',').map(Number))
    .pipe(z.array(id).max(LIMITS.pageSize.max))
    .optional()
    .describe('Ids, with commas between them.'),
});
export type IdsQuery = z.infer<typeof idsQuery>;

/** The items that an operation is for: by id, or as all that a list holds. */
export const targeting = z.object({
  resources: z.array(id).min(1).optional(),
  selection: scope
    .extend({
      except: z.array(id).optional(),
      count: z
        .int()
        .min(0)
        .optional()
        .describe('How many the caller means. If it holds another number by now, the answer is 409.'),
    })
    .optional(),
});
export type Targeting = z.infer<typeof targeting>;

export const taskQuery = z.object({
  task: text.optional().describe('Any name. Progress is sent under it on the live socket.'),
});

export interface Resource {
  id: number;
}

export const folder = z.object({
  id,
  name: z.string(),
  section: z.string(),
  parent_folder: folderId,
  colour: z.string(),
  meta: z.object({ type: z.literal('Folder') }),
});
export type Folder = z.infer<typeof folder>;

export const folderFields = z.object({
  name,
  section: sectionName,
  parent_folder: folderId.nullish(),
  colour: colour.optional(),
});
export type FolderFields = z.infer<typeof folderFields>;

export const tag = z.object({ id, name: z.string(), group: z.string().optional() });
export type Tag = z.infer<typeof tag>;

/** Tags by id, or by name. A name that is new makes a tag, and a blank one is dropped. */
export const tagReferences = z.array(id.or(text)).max(LIMITS.tagsPerItem);

export const preferences = z.object({
  columns: z
    .array(
      z.object({
        id: name,
        visible: z.boolean().optional(),
        position: z.int().optional(),
        width: z.number().min(COLUMN_WIDTH.min).max(COLUMN_WIDTH.max).optional(),
      }),
    )
    .max(100)
    .default([]),
  sorting: z
    .array(z.object({ id: name, desc: z.boolean() }))
    .max(1)
    .default([]),
  view: z.enum(['table', 'gallery', 'map']).optional().describe('One that the section lacks means `table`.'),
});

export const config = z.object({ autosave: z.boolean(), preferences });
export type Config = z.infer<typeof config>;

export const trashed = z.object({
  id,
  name: z.string(),
  folder_name: z.string().nullable(),
  deleted_at: instant,
  purge_at: instant,
});
export type Trashed = z.infer<typeof trashed>;

export interface Page<Item> {
  resources: (Item | Folder)[];
  /** Rows in all, folders included. */
  total: number;
  /** How many of the first rows are folders. */
  folders: number;
  /** How many items lie in those folders and below. */
  nested: number;
  config: Config;
}

export const folderDeletion = z.object({ contents: z.enum(['keep', 'delete']).default('keep') });
