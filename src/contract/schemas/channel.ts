import { z } from 'zod';
import { id, instant } from './basics.ts';
import { folderId } from './section.ts';

export const channel = z.object({
  id,
  name: z.string(),
  folder: folderId,
  tags: z.array(id),
  user_id: id.nullable(),
  last_published: instant.nullable(),
});
export type Channel = z.infer<typeof channel>;
