import { z } from 'zod';
import { FILED_SECTIONS } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { PERMISSIONS } from '../permissions.ts';
import { email, externalId, id, instant, language, name, returnPage } from './basics.ts';
import { folderId } from './section.ts';

const reference = z.object({ id, name: z.string() });
const uploadLimit = z
  .int()
  .min(0)
  .max(LIMITS.uploadLimitMegabytes)
  .nullable()
  .describe("In megabytes, for all of the user's media together. Null is no limit.");
const shareable = z.boolean().describe('Whether the user may share the folders that they edit with groups.');

export const user = z.object({
  id,
  external_id: z.string().nullable(),
  email: z.string(),
  email_confirmed: z.boolean(),
  first_name: z.string(),
  last_name: z.string(),
  language,
  status: z.enum(['active', 'invited', 'disabled']),
  primary: z.boolean(),
  role: reference,
  group: reference.nullable(),
  twofa: z.boolean(),
  upload_limit: uploadLimit,
  items_shareable: shareable,
  created_at: instant,
});
export type User = z.infer<typeof user>;

export const person = z.object({ email, first_name: name, last_name: name });

export const userChange = person
  .extend({
    language,
    role_id: id,
    group_id: id.nullable(),
    upload_limit: uploadLimit,
    items_shareable: shareable,
    disabled: z.boolean(),
    external_id: externalId.nullable(),
  })
  .partial();
export type UserChange = z.infer<typeof userChange>;

export const sendInvitation = z.boolean().optional().describe('With `false`, no mail is sent.');

export const invitation = userChange
  .omit({ disabled: true })
  .extend({ invite: sendInvitation, return_to: returnPage })
  .required({ email: true, first_name: true, last_name: true, role_id: true });
export type Invitation = z.infer<typeof invitation>;

export const repeatedInvitation = z
  .unknown()
  .optional()
  // Some languages write an empty object as `[]`.
  .transform((data) => (data?.constructor === Object ? data : {}))
  .pipe(z.object({ return_to: returnPage }))
  .describe('May have `return_to`, as in `POST /users`.');
export type RepeatedInvitation = z.infer<typeof repeatedInvitation>;

const permissions = z.array(z.enum(PERMISSIONS)).max(PERMISSIONS.length);

export const role = reference.extend({
  administrator: z.boolean().describe('It has every permission, also those of later releases, and cannot be changed.'),
  permissions,
  users: z.int(),
});
export type Role = z.infer<typeof role>;

export const roleChange = z.object({ name, permissions }).partial();
export type RoleChange = z.infer<typeof roleChange>;

const grants = z
  .partialRecord(z.enum(FILED_SECTIONS), z.array(folderId).max(LIMITS.foldersPerSection))
  .describe('Folder ids by section. Each includes those below it, so 0 is the whole section.');
export type Grants = z.infer<typeof grants>;

export const group = reference.extend({ folders: grants, users: z.int() });
export type Group = z.infer<typeof group>;

export const groupChange = z.object({ name, folders: grants }).partial();
export type GroupChange = z.infer<typeof groupChange>;

export const sharing = reference.extend({ shared: z.boolean() });
export type Sharing = z.infer<typeof sharing>;

export const sharingChange = z.object({ groups: z.array(id).max(LIMITS.pageSize.max) });
